package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a {@link Query}'s entities be searched by place. For {@code Birds} the compiler adds the
 * cursor {@code BirdsQuery.Near}, which a method takes as a parameter.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Spatial {
  /** The fragment that holds the place. The query requires it. */
  Class<?> value();

  /** The side of the index's cells, best at one to two times the most frequent radius. */
  float cell();

  /**
   * The fragment's {@code float} fields for x, y and, in 3D, z. A nested one is like {@code at.x}.
   */
  String[] axes() default {"x", "y"};
}

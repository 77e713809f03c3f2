package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gathers the declarations of its package and those below it into a kind of world. For {@code Game}
 * the compiler writes {@code GameSchema}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Schema {
  /** Other schemas to take in, which may come from a jar. */
  Class<?>[] include() default {};

  /** Processors and groups to leave out. */
  Class<?>[] exclude() default {};

  /** Orders processors or groups whose source cannot be edited. */
  Order[] order() default {};
}

package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A set of processors that is ordered or run as one, on an interface. Members inherit all of its
 * elements.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Group {
  /** The group that contains this one, if any. */
  Class<?> parent() default void.class;

  /** Processors or groups that run later. */
  Class<?>[] before() default {};

  /** Processors or groups that run earlier. */
  Class<?>[] after() default {};

  /** If false, the members run only by {@code world.run}, as one graph. */
  boolean autoRegister() default true;

  /**
   * Runs the members, as one block, once for each whole interval of this many seconds that has
   * passed, with that as the delta. One tick catches up on at most 256 intervals, and drops the
   * rest. The members must be in one phase.
   */
  float every() default 0;
}

package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs once when an entity starts to match a filter, by a spawn too, after the change. The filter
 * is what the accessors require, with {@link #all}, {@link #any} and {@link #none}. A restore does
 * not run it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnEnter {
  /** Types that an entity must have, beside those that the accessors require. */
  Class<?>[] all() default {};

  /** Types of which an entity must have at least one. */
  Class<?>[] any() default {};

  /** Types that an entity must not have. */
  Class<?>[] none() default {};
}

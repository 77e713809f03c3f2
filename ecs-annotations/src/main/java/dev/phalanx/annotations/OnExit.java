package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs once when an entity stops matching a filter, by a destroy too, while all its values can be
 * read. The filter is what the accessors require, with {@link #all}, {@link #any} and {@link
 * #none}. Neither a restore nor closing the world runs it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnExit {
  /** Types that an entity must have, beside those that the accessors require. */
  Class<?>[] all() default {};

  /** Types of which an entity must have at least one. */
  Class<?>[] any() default {};

  /** Types that an entity must not have. */
  Class<?>[] none() default {};
}

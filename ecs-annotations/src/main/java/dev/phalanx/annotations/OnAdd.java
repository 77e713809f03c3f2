package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs when an entity gains a type, by a spawn too, after its values are written. It also runs for
 * a disabled entity.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnAdd {
  /**
   * The fragments, tags, shared fragments or chunk fragments to observe: at least one. The method
   * runs once for each that is gained, even if one change brings several.
   */
  Class<?>[] value();

  /** Types that an entity must have, beside those that the accessors require. */
  Class<?>[] all() default {};

  /** Types of which an entity must have at least one. */
  Class<?>[] any() default {};

  /** Types that an entity must not have. */
  Class<?>[] none() default {};
}

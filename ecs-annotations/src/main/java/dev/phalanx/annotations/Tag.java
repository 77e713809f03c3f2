package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A mark with no data, on an empty record, class or interface. For {@code Frozen} the compiler
 * writes {@code FrozenLookup}, unless the package has a class of that name.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Tag {
  /**
   * Stores one bit per row instead of changing the archetype, so that adding and removing move
   * nothing.
   */
  boolean sparse() default false;

  /**
   * Makes it work as the built-in {@code Disabled} does: an entity that has it matches only the
   * filters that name it. Such a tag cannot be sparse.
   */
  boolean disables() default false;
}

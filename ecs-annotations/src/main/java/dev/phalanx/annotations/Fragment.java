package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Per-entity data, stored as one array per field. Goes on a record, whose default value is all
 * zeros, or on a class with non-private fields and a no-argument constructor, whose default value
 * comes from its field initialisers.
 *
 * <p>For {@code Position} the compiler writes {@code PositionView}, {@code PositionRef}, {@code
 * PositionColumns} and {@code PositionLookup}, and {@code PositionIndex} if a field is {@link
 * Indexed}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Fragment {
  /** Marks render state: only presentation processors reach it, and it is never saved or hashed. */
  boolean presentation() default false;

  /**
   * Keeps the values outside the chunks, so that adding and removing move no row, and memory
   * follows the entities that have it. It has no {@code Columns}, and {@link ForEachChunk} cannot
   * name it.
   */
  boolean sparse() default false;

  /**
   * Interfaces whose abstract methods are this fragment's getters and setters, such as {@code int
   * hp()} and {@code void setHp(int)}. The ref implements them all, and the view those with no
   * setter, so that their default methods can be called on either.
   */
  Class<?>[] accessors() default {};
}

package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Runs once for each matching entity. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface ForEach {
  /** Types that an entity must have, beside those that the accessors require. */
  Class<?>[] all() default {};

  /** Types of which an entity must have at least one. */
  Class<?>[] any() default {};

  /** Types that an entity must not have. */
  Class<?>[] none() default {};

  /** Spreads the work over the worker threads. The author promises that rows are independent. */
  boolean parallel() default false;

  /**
   * Visits only the entities that, since this method last ran, came to match or had one of these
   * fragments, chunk fragments or shared records written by someone else. A write through a ref or
   * columns that leaves the same bits may not count. The types are required and count as read.
   *
   * <p>With {@link Parent}, a change to the link or to the parent counts too, down the whole tree.
   * A method that writes a chunk fragment goes by chunk, as {@link ForEachChunk#changed} does.
   */
  Class<?>[] changed() default {};

  /**
   * Names a boolean method of the same class that says whether to visit a chunk. It may take chunk
   * fragments, shared fragments, subsystems, {@code Chunk} and {@code Tick}, all to read.
   */
  String chunkFilter() default "";
}

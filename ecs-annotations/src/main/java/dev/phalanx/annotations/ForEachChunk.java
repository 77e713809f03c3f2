package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Runs once for each matching chunk, always whole. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface ForEachChunk {
  /** Types that an entity must have, beside those that the accessors require. */
  Class<?>[] all() default {};

  /** Types of which an entity must have at least one. */
  Class<?>[] any() default {};

  /** Types that an entity must not have. */
  Class<?>[] none() default {};

  /** Spreads the work over the worker threads. The author promises that rows are independent. */
  boolean parallel() default false;

  /**
   * Visits only chunks that, since this method last ran, received a row or had one of these
   * fragments or chunk fragments opened for writing by someone else. It may visit too much, never
   * too little. A shared record may be listed too. The types are required and count as read.
   */
  Class<?>[] changed() default {};

  /**
   * Names a boolean method of the same class that says whether to visit a chunk. It may take chunk
   * fragments, shared fragments, subsystems, {@code Chunk} and {@code Tick}, all to read.
   */
  String chunkFilter() default "";
}

package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A class of logic. Its {@link ForEach}, {@link ForEachChunk}, {@link Execute} and {@link OnSignal}
 * methods run in source order, after any that it inherits, and their parameters declare all that it
 * reads and writes.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Processor {
  /** The part of the tick in which it runs. */
  Phase phase() default Phase.PRE_PHYSICS;

  /** The {@link Group} that it belongs to, if any. */
  Class<?> group() default void.class;

  /** Processors or groups that run later. */
  Class<?>[] before() default {};

  /** Processors or groups that run earlier. */
  Class<?>[] after() default {};

  /** Processors or groups whose order against this one does not matter. */
  Class<?>[] anyOrderWith() default {};

  /** The modes of the worlds in which it exists. */
  Mode[] modes() default {Mode.STANDALONE, Mode.SERVER, Mode.CLIENT, Mode.EDITOR};

  /** Runs on the thread that called {@code tick}. A parallel method still fans out. */
  boolean mainThread() default false;

  /** If false, runs only by {@code world.run}. */
  boolean autoRegister() default true;

  /** Puts a barrier after it in the schedule, at which commands are applied. */
  boolean flushAfter() default false;

  /** Reads anything, but writes only presentation fragments and subsystems. */
  boolean presentation() default false;

  /**
   * Runs it once for each whole interval of this many seconds that has passed, with that as the
   * delta. One tick catches up on at most 256 intervals, and drops the rest. Leave it out to run
   * once in each tick.
   */
  float every() default 0;
}

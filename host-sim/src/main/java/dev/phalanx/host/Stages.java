package dev.phalanx.host;

import dev.phalanx.annotations.Group;
import java.util.List;

/**
 * The hand-run groups of one simulation step, in order. They follow the step's phases. Put a
 * processor in one with {@code @Processor(group = Stages.Move.class)}. Commands are applied after
 * each.
 */
public final class Stages {
  /** All of them, in order. */
  static final List<Class<?>> ALL =
      List.of(Sense.class, Decide.class, Move.class, Act.class, Hosting.class);

  private Stages() {}

  /** Gathers what agents need to know: input, spatial indexes. */
  @Group(autoRegister = false)
  public interface Sense {}

  /** Picks targets and changes states. */
  @Group(autoRegister = false)
  public interface Decide {}

  /** Moves everything. */
  @Group(autoRegister = false)
  public interface Move {}

  /** Attacks, hits and deaths. */
  @Group(autoRegister = false)
  public interface Act {}

  /** Runs the hosts, last, so that ops carry this step's transforms. */
  @Group(autoRegister = false)
  public interface Hosting {}
}

package dev.phalanx.processor.ordering;

import dev.phalanx.annotations.Phase;
import dev.phalanx.processor.model.GroupNode;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.ProcessorNode;
import java.util.List;

/**
 * The order of a schema's processors. It is complete even when there are problems.
 *
 * @param sequences the phases that have processors, in order, then what is run by hand, by name
 * @param groups the groups that are not excluded, in name order
 */
public record Schedule(List<Sequence> sequences, List<GroupNode> groups, List<Problem> problems) {
  public Schedule {
    sequences = List.copyOf(sequences);
    groups = List.copyOf(groups);
    problems = List.copyOf(problems);
  }

  /** Processors in the order that defines their result. */
  public sealed interface Sequence {
    List<Entry> entries();
  }

  /** The processors of a phase. */
  public record InPhase(Phase phase, List<Entry> entries) implements Sequence {}

  /** An outermost hand-run group, or a hand-run processor that is in no such group. */
  public record HandRun(Name root, List<Entry> entries) implements Sequence {}

  /**
   * A processor's place in its sequence.
   *
   * @param edges what it waits for, less whatever other edges imply
   * @param fused whether it runs chunk by chunk with the entry before it
   * @param intervals those of the groups around it from the outside in, and then its own
   */
  public record Entry(
      ProcessorNode processor, List<Edge> edges, boolean fused, List<Interval> intervals) {}

  /** The {@code every} of a processor or group. Entries that share one are adjacent. */
  public record Interval(Name owner, float seconds) {}

  /**
   * A reason to wait.
   *
   * @param reason a sentence without its full stop
   */
  public record Edge(Name earlier, String reason) {}
}

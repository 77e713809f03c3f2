package dev.phalanx.internal.schedule;

import static java.util.stream.Collectors.toList;

import dev.phalanx.World;
import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.method.SignalSources;
import dev.phalanx.spi.SchemaPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The processors of a phase or of a hand-run graph, cut into stages at each {@code flushAfter} and
 * around each interval.
 */
final class Sequence implements Stage {
  private final Stage[] stages;
  private final boolean isPresentation;

  /** The nodes share their first {@code depth} intervals, which are the caller's business. */
  Sequence(Services services, List<Node> nodes, Map<Binding, SignalSources> sources, int depth) {
    List<Stage> cut = new ArrayList<>();
    for (int from = 0, to; from < nodes.size(); from = to) {
      SchemaPlan.Interval interval = nodes.get(from).interval(depth);
      to = from + 1;
      while (to < nodes.size()
          && Objects.equals(nodes.get(to).interval(depth), interval)
          && (interval != null || !nodes.get(to - 1).flushes())) {
        to++;
      }
      List<Node> part = nodes.subList(from, to);
      if (interval == null) {
        cut.add(new FlushSegment(services, part, sources));
      } else if (part.stream().anyMatch(node -> node.part() != Node.Part.NOT_ASKED_FOR)) {
        cut.add(
            new Repetition(
                services,
                interval,
                new Sequence(services, part, sources, depth + 1),
                part.stream().anyMatch(Node::flushes)));
      }
    }
    stages = cut.toArray(new Stage[0]);
    List<Node> members =
        nodes.stream()
            .filter(node -> node.part() != Node.Part.NOT_ASKED_FOR)
            .filter(node -> !node.methods().isEmpty() || node.processor().isPresentation())
            .collect(toList());
    isPresentation =
        !members.isEmpty() && members.stream().allMatch(node -> node.processor().isPresentation());
  }

  /**
   * Whether it has presentation processors and no others, so that running it by hand must flush
   * nothing.
   */
  boolean isPresentation() {
    return isPresentation;
  }

  @Override
  public void run(World world) {
    for (Stage stage : stages) {
      stage.run(world);
    }
  }

  @Override
  public void releaseSpareMemory() {
    for (Stage stage : stages) {
      stage.releaseSpareMemory();
    }
  }
}

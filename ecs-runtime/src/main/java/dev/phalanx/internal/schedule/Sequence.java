package dev.phalanx.internal.schedule;

import static java.util.stream.Collectors.toList;

import dev.phalanx.World;
import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.method.SignalSources;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The processors of a phase or of a hand-run graph, cut into segments at each {@code flushAfter}.
 */
public final class Sequence {
  private final Services services;
  private final List<Node> nodes;
  private final FlushSegment[] segments;
  private final boolean endsWithBarrier;
  private final boolean isPresentation;

  Sequence(Services services, List<Node> nodes, Map<Binding, SignalSources> sources) {
    this.services = services;
    this.nodes = nodes;
    List<FlushSegment> cut = new ArrayList<>();
    int from = 0;
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i).flushes() || i == nodes.size() - 1) {
        cut.add(new FlushSegment(services, nodes.subList(from, i + 1), sources));
        from = i + 1;
      }
    }
    segments = cut.toArray(new FlushSegment[0]);
    endsWithBarrier = !nodes.isEmpty() && nodes.get(nodes.size() - 1).flushes();
    List<Node> members =
        nodes.stream()
            .filter(node -> node.part() != Node.Part.NOT_ASKED_FOR)
            .filter(node -> !node.methods().isEmpty() || node.processor().isPresentation())
            .collect(toList());
    isPresentation =
        !members.isEmpty() && members.stream().allMatch(node -> node.processor().isPresentation());
  }

  public List<Node> nodes() {
    return nodes;
  }

  /**
   * Whether it has presentation processors and no others, so that running it by hand must flush
   * nothing.
   */
  boolean isPresentation() {
    return isPresentation;
  }

  void run(World world) {
    for (int i = 0; i < segments.length; i++) {
      segments[i].run();
      if (i < segments.length - 1 || endsWithBarrier) {
        services.changes().flush(world);
      }
    }
  }

  void releaseSpareMemory() {
    for (FlushSegment segment : segments) {
      segment.releaseSpareMemory();
    }
  }
}

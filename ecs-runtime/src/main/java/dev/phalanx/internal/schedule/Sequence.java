package dev.phalanx.internal.schedule;

import static java.util.stream.Collectors.toList;

import dev.phalanx.World;
import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.method.Mail;
import dev.phalanx.internal.method.Services;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The processors of a phase or of a hand-run graph, cut into stretches at each {@code flushAfter}.
 */
public final class Sequence {
  private final Services services;
  private final List<Node> nodes;
  private final Stretch[] stretches;
  private final boolean endsWithBarrier;
  private final boolean isPresentation;

  Sequence(Services services, List<Node> nodes, Map<Binding, Mail> mail) {
    this.services = services;
    this.nodes = nodes;
    List<Stretch> cut = new ArrayList<>();
    int from = 0;
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i).flushes() || i == nodes.size() - 1) {
        cut.add(new Stretch(services, nodes.subList(from, i + 1), mail));
        from = i + 1;
      }
    }
    stretches = cut.toArray(new Stretch[0]);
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
    for (int i = 0; i < stretches.length; i++) {
      stretches[i].run();
      if (i < stretches.length - 1 || endsWithBarrier) {
        services.changes().flush(world);
      }
    }
  }

  void releaseSpareMemory() {
    for (Stretch stretch : stretches) {
      stretch.releaseSpareMemory();
    }
  }
}

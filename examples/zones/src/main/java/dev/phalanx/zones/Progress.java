package dev.phalanx.zones;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.phalanx.zones.cluster.Node;
import dev.phalanx.zones.folder.Checkpoint;
import dev.phalanx.zones.folder.Plan;
import dev.phalanx.zones.folder.RunFolder;
import dev.phalanx.zones.folder.ZoneReport;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.TreeMap;

/** Prints how a run is doing. It reads the folder, so every node can, wherever the conductor is. */
final class Progress {
  private static final int POLL_MILLIS = 500;

  private Progress() {}

  static void followToTheEnd(Node node, Plan plan, RunFolder folder, PrintWriter out)
      throws IOException, InterruptedException {
    Checkpoint shown = Checkpoint.START;
    while (shown.tick() < plan.ticks()) {
      node.checkRunning();
      Thread.sleep(POLL_MILLIS);
      Checkpoint latest = folder.latest();
      if (latest.tick() > shown.tick()) {
        shown = latest;
        out.println(line(shown));
      }
    }
    out.println(summary(shown));
  }

  private static String line(Checkpoint checkpoint) {
    return String.format(
        Locale.ROOT,
        "tick %d: %,d walkers, hash %016x, zones %s",
        checkpoint.tick(),
        checkpoint.walkers(),
        checkpoint.hash(),
        checkpoint.zones().stream()
            .collect(groupingBy(ZoneReport::node, TreeMap::new, counting())));
  }

  private static String summary(Checkpoint last) {
    return String.format(
        Locale.ROOT,
        "Done in %.1f s: %,.0f entities per second, %,d bytes per border and tick",
        last.seconds(),
        last.walkers() / last.seconds() * last.tick(),
        last.borderBytes() / last.zones().size() / last.tick());
  }
}

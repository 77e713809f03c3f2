package dev.phalanx.zones;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.phalanx.zones.crowd.Census;
import dev.phalanx.zones.folder.Checkpoint;
import dev.phalanx.zones.folder.RunFolder;
import dev.phalanx.zones.folder.ZoneReport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(900)
class ClusterTest {
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final int ZONES = 6;
  private static final int WALKERS = 300;

  @TempDir Path temp;
  private RunFolder shared;
  private final List<Jvm> jvms = new ArrayList<>();

  @BeforeEach
  void nameTheFolder() {
    shared = new RunFolder(temp.resolve("shared"));
  }

  @AfterEach
  void killAll() {
    jvms.forEach(Jvm::kill);
  }

  /** The oldest has the most to lose: zones, the conductor and Pekko's shard coordinator. */
  @Test
  void killingTheOldestOfThreeAndAddingAnotherEndsAsOneProcessDoes() throws Exception {
    // The run is endless, so that the kill falls in its middle on any machine.
    Jvm oldest = startFirst(3, Integer.MAX_VALUE);
    Jvm second = join(oldest);
    Jvm third = join(oldest);
    awaitZonesOn(oldest, second, third);

    oldest.kill();
    Checkpoint atKill = shared.latest();
    assertThat(nodesOf(atKill)).contains(addressOf(oldest));
    Jvm newcomer = join(second);
    awaitZonesOn(second, third, newcomer);
    killAll();

    Checkpoint end = shared.latest();
    assertThat(end.tick()).isGreaterThan(atKill.tick());
    assertThat(nodesOf(end)).contains(addressOf(newcomer));
    assertThat(Census.sortedIds(shared, end.tick()))
        .isEqualTo(LongStream.range(0, ZONES * WALKERS).boxed().toList());
    assertWithMessage("walkers in zone 0 that began in another")
        .that(Census.idsIn(shared, end.tick(), 0).stream().filter(id -> id >= WALKERS).count())
        .isGreaterThan(0);
    assertThat(hashesOf(end)).isEqualTo(hashesOf(inOneProcess(end.tick())));
  }

  @Test
  void everyNodePrintsTheResultAndExitsWhenTheRunEnds() throws Exception {
    join(startFirst(2, 60));

    await("all have exited", () -> jvms.stream().noneMatch(jvm -> jvm.process().isAlive()));

    String result = "tick 60: 1,800 walkers, hash %016x".formatted(shared.latest().hash());
    for (Jvm jvm : jvms) {
      assertThat(jvm.output()).contains(result);
      assertThat(jvm.process().exitValue()).isEqualTo(0);
    }
  }

  private Jvm startFirst(int nodes, int ticks) throws IOException {
    return start(
        "--folder",
        shared.path(),
        "--nodes",
        nodes,
        "--zones",
        ZONES,
        "--walkers",
        WALKERS,
        "--ticks",
        ticks,
        "--leg",
        25);
  }

  private Jvm join(Jvm member) throws Exception {
    return start("--folder", shared.path(), "--join", addressOf(member));
  }

  private Jvm start(Object... arguments) throws IOException {
    Jvm jvm = Jvm.start(temp.resolve(jvms.size() + ".log"), arguments);
    jvms.add(jvm);
    return jvm;
  }

  private Checkpoint inOneProcess(long ticks) throws IOException {
    Path folder = temp.resolve("alone");
    Outcome outcome =
        Outcome.of("--folder", folder, "--zones", ZONES, "--walkers", WALKERS, "--ticks", ticks);
    assertWithMessage(outcome.err()).that(outcome.exitCode()).isEqualTo(0);
    return new RunFolder(folder).latest();
  }

  private String addressOf(Jvm jvm) throws Exception {
    await("a node listens", () -> jvm.address().isPresent());
    return jvm.address().orElseThrow();
  }

  private void awaitZonesOn(Jvm a, Jvm b, Jvm c) throws Exception {
    Set<String> nodes = Set.of(addressOf(a), addressOf(b), addressOf(c));
    await("just " + nodes + " have zones", () -> nodesOf(shared.latest()).equals(nodes));
  }

  private void await(String what, Callable<Boolean> condition) throws Exception {
    Instant limit = Instant.now().plus(PATIENCE);
    while (!condition.call()) {
      if (Instant.now().isAfter(limit)) {
        String logs = jvms.stream().map(Jvm::output).collect(joining("\n----\n"));
        throw new AssertionError("Gave up waiting until " + what + ":\n" + logs);
      }
      Thread.sleep(100);
    }
  }

  private static Set<String> nodesOf(Checkpoint checkpoint) {
    return checkpoint.zones().stream().map(ZoneReport::node).collect(toSet());
  }

  private static List<Long> hashesOf(Checkpoint checkpoint) {
    return checkpoint.zones().stream().map(ZoneReport::hash).toList();
  }
}

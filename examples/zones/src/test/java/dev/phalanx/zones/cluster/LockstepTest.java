package dev.phalanx.zones.cluster;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.zones.cluster.ToZone.Deliver;
import dev.phalanx.zones.cluster.ToZone.Resend;
import dev.phalanx.zones.folder.Checkpoint;
import dev.phalanx.zones.folder.Plan;
import dev.phalanx.zones.folder.RunFolder;
import dev.phalanx.zones.folder.ZoneReport;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the protocol with no Pekko, on a network as bad as its guarantees allow, and worse. */
class LockstepTest {
  @TempDir Path temp;

  private record Letter(int zone, ToZone message) {}

  private final List<Letter> inFlight = new ArrayList<>();
  private int restarts;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5})
  void lossRepeatsDisorderAndRestartsChangeNothing(int zones) throws IOException {
    Plan plan = new Plan("test", zones, 40, 3, 45, 10);

    List<ZoneReport> calm = run(plan, "calm", 0);
    List<ZoneReport> rough = run(plan, "rough", 0.2);

    assertThat(restarts).isGreaterThan(0);
    assertThat(rough).isEqualTo(calm);
    assertThat(rough).hasSize(5 * zones);
  }

  @Test
  void anOrderIsIgnoredIfItsCheckpointWasPrunedButNotIfItWasLost() throws IOException {
    RunFolder folder = new RunFolder(temp);
    folder.commit(new Checkpoint(30, 0, 0, List.of()));
    try (Lockstep zone = blank(0, new Plan("test", 2, 40, 3, 45, 10), folder)) {
      zone.advance(10);

      assertThat(inFlight).isEmpty();
      assertThrows(NoSuchFileException.class, () -> zone.advance(30));
    }
  }

  /** Plays the conductor and the network, and returns the reports of every checkpoint. */
  private List<ZoneReport> run(Plan plan, String name, double trouble) throws IOException {
    RunFolder folder = new RunFolder(temp.resolve(name));
    folder.begin(plan);
    inFlight.clear();
    Random random = new Random(1);
    List<Lockstep> zones = new ArrayList<>();
    for (int i = 0; i < plan.zones(); i++) {
      zones.add(blank(i, plan, folder));
    }
    List<ZoneReport> all = new ArrayList<>();
    for (long from = 0; from < plan.ticks(); from = plan.checkpointAfter(from)) {
      Map<Integer, ZoneReport> reports = new TreeMap<>();
      for (int turn = 0; reports.size() < plan.zones(); turn++) {
        assertWithMessage("turns in one leg").that(turn).isLessThan(100_000);
        int i = random.nextInt(plan.zones());
        if (random.nextDouble() < trouble / 10) {
          zones.set(i, blank(i, plan, folder)).close();
          restarts++;
        } else if (inFlight.isEmpty()) {
          zones.get(i).advance(from);
          zones.get(i).askForMissingBorders();
          zones.get(i).report().ifPresent(report -> reports.put(i, report));
        } else {
          carryOne(zones, random, trouble);
        }
      }
      all.addAll(reports.values());
    }
    zones.forEach(Lockstep::close);
    return all;
  }

  private void carryOne(List<Lockstep> zones, Random random, double trouble) throws IOException {
    Letter letter = inFlight.remove(random.nextInt(inFlight.size()));
    if (random.nextDouble() < trouble) {
      inFlight.add(letter);
    }
    if (random.nextDouble() < trouble) {
      return;
    }
    if (letter.message() instanceof Deliver delivery) {
      zones.get(letter.zone()).deliver(delivery);
    } else {
      zones.get(letter.zone()).resend((Resend) letter.message());
    }
  }

  private Lockstep blank(int index, Plan plan, RunFolder folder) {
    return new Lockstep(
        index, "here", plan, folder, (zone, message) -> inFlight.add(new Letter(zone, message)));
  }
}

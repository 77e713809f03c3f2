package dev.phalanx.benchmarks.battle;

import dev.phalanx.Snapshot;
import dev.phalanx.battle.Battle;
import dev.phalanx.battle.OpsAudit;
import dev.phalanx.battle.scenario.ScenarioFile;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Fights one battle again and again in one world. Every round does the same work, so a leak or a
 * slow-down shows from row to row.
 */
@Command(name = "soak", description = "Prints each round's time per tick, live heap and hash.")
public final class Soak implements Runnable {
  @Option(names = "--minutes", description = "When to start no more rounds (${DEFAULT-VALUE}).")
  private int minutes = 20;

  @Option(names = "--agents", description = "Both armies together (${DEFAULT-VALUE}).")
  private int agents = 100_000;

  @Option(names = "--ticks", description = "In a round (${DEFAULT-VALUE}).")
  private int ticks = 3_000;

  @Option(names = "--threads", description = "Of the world (${DEFAULT-VALUE}).")
  private int threads = 2;

  @CommandLine.Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandLine.Model.CommandSpec spec;

  Soak() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new Soak()).execute(args));
  }

  @Override
  public void run() {
    Instant end = Instant.now().plus(Duration.ofMinutes(minutes));
    try (Battle battle =
        new Battle(ScenarioFile.standard(), new OpsAudit(null), threads).deploy(agents, 1)) {
      Snapshot start = battle.world().snapshot();
      do {
        battle.world().restore(start);
        double millis = fight(battle);
        spec.commandLine()
            .getOut()
            .format(
                Locale.ROOT,
                "%.2f ms per tick, %.1f MB live, hash %016x%n",
                millis,
                liveBytes() / 1e6,
                battle.world().hash())
            .flush();
      } while (Instant.now().isBefore(end));
    }
  }

  /** Returns the mean milliseconds per tick. */
  private double fight(Battle battle) {
    long start = System.nanoTime();
    for (int tick = 0; tick < ticks; tick++) {
      battle.loop().frame(1f / Battle.STEPS_PER_SECOND, 1);
    }
    return (System.nanoTime() - start) / 1e6 / ticks;
  }

  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}

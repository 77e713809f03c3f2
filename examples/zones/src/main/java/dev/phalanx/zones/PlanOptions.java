package dev.phalanx.zones;

import dev.phalanx.zones.folder.Plan;
import java.util.Map;
import java.util.UUID;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The flags that the first node turns into the run's plan. */
final class PlanOptions {
  @Option(names = "--zones", paramLabel = "N", description = "Zones in the ring.")
  int zones = 12;

  @Option(
      names = "--walkers",
      paramLabel = "N",
      description = "Walkers that each zone starts with.")
  int walkers = 10_000;

  @Option(names = "--seed", paramLabel = "N", description = "Decides where they start.")
  long seed = 1;

  @Option(names = "--ticks", paramLabel = "N", description = "The length of the run.")
  int ticks = 600;

  @Option(names = "--leg", paramLabel = "N", description = "Ticks between checkpoints.")
  int leg = 100;

  Plan newPlan() {
    Usage.checkRange("--zones", zones, 1, 10_000);
    // With many more, a border could outgrow Pekko's largest message.
    Usage.checkRange("--walkers", walkers, 1, 1_000_000);
    Usage.checkRange("--ticks", ticks, 1, Integer.MAX_VALUE);
    // Zones keep the borders of a whole leg.
    Usage.checkRange("--leg", leg, 1, 1_000);
    return new Plan(UUID.randomUUID().toString(), zones, walkers, seed, ticks, leg);
  }

  /** Refuses a flag that would otherwise be ignored in favour of the folder's plan. */
  static void checkAgainst(Plan plan, CommandLine command) {
    Map.of(
            "--zones", plan.zones(),
            "--walkers", plan.walkers(),
            "--seed", plan.seed(),
            "--ticks", plan.ticks(),
            "--leg", plan.leg())
        .forEach(
            (flag, planned) -> {
              Object given = command.getParseResult().matchedOptionValue(flag, planned);
              Usage.check(
                  given.equals(planned),
                  "%s is %s, but the run in --folder has %s. Leave it out, or start anew in another folder",
                  flag,
                  given,
                  planned);
            });
  }
}

package dev.phalanx.battle.cli;

import dev.phalanx.World;
import dev.phalanx.battle.Muster;
import dev.phalanx.battle.OpsAudit;
import dev.phalanx.battle.data.Score;
import dev.phalanx.host.HostLedger;
import dev.phalanx.host.config.HostKind;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The outcome of a run. Its only names are enum constants, so its JSON needs no escaping. */
record Report(
    int ticks,
    long lastTick,
    int threads,
    double p50,
    double p99,
    long hash,
    long opsHash,
    Muster muster,
    Score score,
    Map<HostKind, Long> hostsSpawned) {

  static Report of(World world, OpsAudit audit, TickTimes times, int threads) {
    Map<HostKind, Long> hosts = new EnumMap<>(HostKind.class);
    for (HostKind kind : HostKind.values()) {
      hosts.put(kind, world.subsystem(HostLedger.class).spawned(kind));
    }
    return new Report(
        times.count(),
        world.clock().index(),
        threads,
        times.percentile(50),
        times.percentile(99),
        world.hash(),
        audit.hash(),
        Muster.of(world),
        world.subsystem(Score.class),
        hosts);
  }

  String toJson() {
    return String.format(
        Locale.ROOT,
        "{\"ticks\":%d,\"hash\":\"%016x\",\"opsHash\":\"%016x\",\"agentsAlive\":%d,\"agentsEngaged\":%d,"
            + "\"hostsSpawned\":{%s},\"msPerTick\":{\"p50\":%.3f,\"p99\":%.3f}}",
        ticks,
        hash,
        opsHash,
        muster.alive(),
        muster.engaged(),
        join(hostsSpawned, "\"%s\":%d", ","),
        p50,
        p99);
  }

  String toText() {
    return String.format(
        Locale.ROOT,
        """
        Ticks    %,d, to tick %,d; threads: %d
        Time     %.2f ms per tick (median), %.2f ms (99th percentile)
        Alive    %,d: %s; %,d have an enemy in range
        States   %s
        Fight    %,d blows, %,d units fallen, %,d pieces of loot picked up
        Hosts    %s
        Hash     %016x (ops %016x)\
        """,
        ticks,
        lastTick,
        threads,
        p50,
        p99,
        muster.alive(),
        join(muster.aliveByArmy(), "%s %,d", ", "),
        muster.engaged(),
        join(muster.byState(), "%s %,d", ", "),
        score.blows,
        score.fallen,
        score.pickups,
        join(hostsSpawned, "%s %,d", ", "),
        hash,
        opsHash);
  }

  private static String join(Map<?, ? extends Number> counts, String pattern, String separator) {
    return counts.entrySet().stream()
        .map(
            count ->
                String.format(
                    Locale.ROOT,
                    pattern,
                    count.getKey().toString().toLowerCase(Locale.ROOT),
                    count.getValue()))
        .collect(Collectors.joining(separator));
  }
}

package dev.phalanx.battle.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.phalanx.World;
import dev.phalanx.battle.Muster;
import dev.phalanx.battle.OpsAudit;
import dev.phalanx.battle.data.Score;
import dev.phalanx.host.HostLedger;
import dev.phalanx.host.config.HostKind;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The outcome of a run. */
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

  static Report of(World world, OpsAudit audit, Runner runner, int threads) {
    Map<HostKind, Long> hosts = new EnumMap<>(HostKind.class);
    for (HostKind kind : HostKind.values()) {
      hosts.put(kind, world.subsystem(HostLedger.class).spawned(kind));
    }
    return new Report(
        runner.ticks(),
        world.clock().index(),
        threads,
        runner.times().percentile(50),
        runner.times().percentile(99),
        world.hash(),
        audit.hash(),
        Muster.of(world),
        world.subsystem(Score.class),
        hosts);
  }

  String toJson() {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
      out.writeStartObject();
      out.writeNumberField("ticks", ticks);
      out.writeStringField("hash", String.format("%016x", hash));
      out.writeStringField("opsHash", String.format("%016x", opsHash));
      out.writeNumberField("agentsAlive", muster.alive());
      out.writeNumberField("agentsEngaged", muster.engaged());
      out.writeObjectFieldStart("hostsSpawned");
      for (Map.Entry<HostKind, Long> count : hostsSpawned.entrySet()) {
        out.writeNumberField(nameOf(count.getKey()), count.getValue());
      }
      out.writeEndObject();
      out.writeObjectFieldStart("msPerTick");
      out.writeNumberField("p50", toTheMicrosecond(p50));
      out.writeNumberField("p99", toTheMicrosecond(p99));
      out.writeEndObject();
      out.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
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
        join(muster.aliveByArmy()),
        muster.engaged(),
        join(muster.byState()),
        score.blows,
        score.fallen,
        score.pickups,
        join(hostsSpawned),
        hash,
        opsHash);
  }

  private static String join(Map<?, ? extends Number> counts) {
    return counts.entrySet().stream()
        .map(
            count -> String.format(Locale.ROOT, "%s %,d", nameOf(count.getKey()), count.getValue()))
        .collect(Collectors.joining(", "));
  }

  private static String nameOf(Object key) {
    return key.toString().toLowerCase(Locale.ROOT);
  }

  private static BigDecimal toTheMicrosecond(double millis) {
    return BigDecimal.valueOf(millis).setScale(3, RoundingMode.HALF_UP);
  }
}

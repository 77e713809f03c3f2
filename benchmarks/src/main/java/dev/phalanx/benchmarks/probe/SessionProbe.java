package dev.phalanx.benchmarks.probe;

import dev.phalanx.battle.Battle;
import dev.phalanx.battle.OpsAudit;
import dev.phalanx.battle.data.Order;
import dev.phalanx.battle.scenario.ScenarioFile;
import dev.phalanx.benchmarks.suite.Reading;
import dev.phalanx.net.session.Session;
import dev.phalanx.net.session.SimulatedNetwork;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Counts the bytes that a session's host sends per tick, to all its guests together and without the
 * headers of UDP and TCP. The input is the battle's order: a count and four floats.
 */
final class SessionProbe {
  private static final float FRAME = 1f / Battle.STEPS_PER_SECOND;
  private static final Duration DELAY = Duration.ofMillis(150);

  /** Enough for one guest's input to reach another through the host, so that no one waits. */
  private static final int PREDICTION = 24;

  private static final int TICKS_TO_SETTLE = 120;
  private static final int SELDOM = 60;

  private SessionProbe() {}

  static Map<Reading, Double> read(int ticks) throws IOException {
    return Map.of(
        Reading.SESSION_OF_2, bytes(2, SELDOM, ticks),
        Reading.SESSION_OF_2_BUSY, bytes(2, 1, ticks),
        Reading.SESSION_OF_4, bytes(4, SELDOM, ticks),
        Reading.SESSION_OF_4_BUSY, bytes(4, 1, ticks));
  }

  private static double bytes(int players, int ticksPerOrder, int ticks) throws IOException {
    SimulatedNetwork network = new SimulatedNetwork(DELAY, Duration.ZERO, 0, 1);
    List<Battle> battles = new ArrayList<>();
    List<Session<Order>> peers = new ArrayList<>();
    try {
      Session<Order> host = builder(battles).players(players).host(network.open());
      peers.add(host);
      while (peers.size() < players) {
        peers.add(
            builder(battles).join(network.link(host::accept), network.open(), host.address()));
      }
      playTo(TICKS_TO_SETTLE, network, peers, ticksPerOrder);
      long firstTick = host.tick();
      long before = host.statistics().bytesSent();
      playTo(firstTick + ticks, network, peers, ticksPerOrder);
      return (double) (host.statistics().bytesSent() - before) / (host.tick() - firstTick);
    } finally {
      peers.forEach(Session::close);
      battles.forEach(Battle::close);
    }
  }

  /** What is sent does not depend on the world, so the field is empty and a step does nothing. */
  private static Session.Builder<Order> builder(List<Battle> battles) {
    Battle battle = new Battle(ScenarioFile.standard(), new OpsAudit(null), 1);
    battles.add(battle);
    return Session.builder(battle.world(), Order.NONE, inputs -> {}).maxPrediction(PREDICTION);
  }

  private static void playTo(
      long tick, SimulatedNetwork network, List<Session<Order>> peers, int ticksPerOrder) {
    while (peers.get(0).tick() < tick) {
      network.advance(FRAME);
      for (Session<Order> peer : peers) {
        peer.update(FRAME, () -> order(peer.player(), (int) (peer.tick() / ticksPerOrder)));
        if (peer.endReason() != null) {
          throw new IllegalStateException(peer.endReason());
        }
      }
    }
  }

  private static Order order(int player, int number) {
    Random random = new Random(number * 7919L + player);
    return new Order(
        number + 1, random.nextFloat(), random.nextFloat(), random.nextFloat(), random.nextFloat());
  }
}

package dev.phalanx.battle;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.Battlefield;
import dev.phalanx.battle.data.Bounds;
import dev.phalanx.battle.data.Health;
import dev.phalanx.battle.data.March;
import dev.phalanx.battle.data.Order;
import dev.phalanx.battle.scenario.ScenarioFile;
import dev.phalanx.host.space.Transform;
import dev.phalanx.net.session.Desync;
import dev.phalanx.net.session.Session;
import dev.phalanx.net.session.SessionListener;
import dev.phalanx.net.session.SimulatedNetwork;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MatchTest {
  private static final float FRAME = 1f / Battle.STEPS_PER_SECOND;
  private static final int AGENTS = 300;

  @Test
  void anOrderSendsTheOwnUnitsThatAreNearAndNoOthers() {
    try (Battle battle = battle(new OpsAudit(null)).deploy(AGENTS, 1)) {
      Map<Long, Transform> units = unitsOf(battle);
      long picked = units.keySet().stream().min(Long::compare).orElseThrow();
      Army army = battle.world().get(picked, Army.class);
      Transform from = units.get(picked);
      float back = Math.abs(from.qz()) < 0.5f ? -6 : 6;
      Order order = new Order(1, from.x(), from.y(), from.x() + back, from.y());

      battle.order(army.index(), order);

      units.forEach(
          (unit, at) ->
              assertThat(battle.world().has(unit, March.class))
                  .isEqualTo(
                      Math.hypot(at.x() - from.x(), at.y() - from.y()) <= Order.REACH
                          && battle.world().get(unit, Army.class).equals(army)));
      while (battle.world().has(picked, March.class)) {
        battle.order(army.index(), order);
        battle.loop().step();
      }
      assertThat(battle.world().get(picked, Transform.class).x()).isWithin(1).of(order.toX());
    }
  }

  @Test
  void anOrderToLeaveTheFieldEndsAtItsEdge() {
    try (Battle battle = battle(new OpsAudit(null)).deploy(AGENTS, 1)) {
      Bounds field = battle.world().subsystem(Battlefield.class).bounds();
      unitsOf(battle)
          .forEach(
              (unit, at) -> {
                int army = battle.world().get(unit, Army.class).index();
                battle.order(army, new Order(1, at.x(), at.y(), Float.MAX_VALUE, 0));

                assertThat(battle.world().get(unit, March.class).x())
                    .isWithin(0.01f)
                    .of(field.minX() + field.width());
              });
    }
  }

  @Test
  void twoPlayersOnABadNetworkEndWithTheSameBattle() throws IOException {
    SimulatedNetwork network =
        new SimulatedNetwork(Duration.ofMillis(80), Duration.ofMillis(30), 0.05, 1);
    List<Desync> desyncs = new ArrayList<>();
    SessionListener listener =
        new SessionListener() {
          @Override
          public void desynced(Desync desync) {
            desyncs.add(desync);
          }
        };
    OpsAudit redOps = new OpsAudit(null);
    OpsAudit blueOps = new OpsAudit(null);
    try (Battle red = battle(redOps).deploy(AGENTS, 1);
        Battle blue = battle(blueOps)) {
      Match ofRed = new Match(red);
      Match ofBlue = new Match(blue);
      try (Session<Order> host = ofRed.session().listener(listener).host(network.open());
          Session<Order> guest =
              ofBlue.session().join(network.link(host::accept), network.open(), host.address())) {
        ofRed.stopAt(300);
        int mostMarching = 0;
        for (int frame = 0;
            frame < 2000 && !(ofRed.isOver(host) && ofBlue.isOver(guest));
            frame++) {
          network.advance(FRAME);
          ofRed.frame(host, FRAME, scripted(red, 1 + frame / 20));
          ofBlue.frame(guest, FRAME, scripted(red, 1000 + frame / 27));
          mostMarching = Math.max(mostMarching, blue.world().count(March.class));
        }

        assertThat(desyncs).isEmpty();
        assertThat(blue.world().clock().index()).isEqualTo(300);
        assertThat(blue.world().hash()).isEqualTo(red.world().hash());
        assertThat(mostMarching).isGreaterThan(20);
        assertThat(host.statistics().rollbacks()).isGreaterThan(5);
        assertThat(guest.statistics().rollbacks()).isGreaterThan(5);
        assertThat(blueOps.spawns() - blueOps.despawns())
            .isEqualTo(redOps.spawns() - redOps.despawns());
      }
    }
    assertThat(redOps.despawns()).isEqualTo(redOps.spawns());
    assertThat(blueOps.despawns()).isEqualTo(blueOps.spawns());
  }

  @Test
  void aBattleThatRollsBackAfterEveryTickGivesTheOpsOfOneThatNeverDoes() throws IOException {
    OpsAudit plainOps = new OpsAudit(null);
    OpsAudit checkedOps = new OpsAudit(null);
    try (Battle plain = battle(plainOps).deploy(AGENTS, 1);
        Battle checked = battle(checkedOps).deploy(AGENTS, 1)) {
      Match match = new Match(checked);
      try (Session<Order> session = match.session().maxPrediction(3).selfCheck()) {
        for (int tick = 0; tick < 300; tick++) {
          Order order = scripted(plain, tick / 25);
          match.frame(session, FRAME, order);
          plain.order(0, order);
          plain.order(1, order);
          plain.loop().step();
        }

        assertThat(session.statistics().rollbacks()).isEqualTo(300);
        assertThat(checked.world().hash()).isEqualTo(plain.world().hash());
        assertThat(checkedOps.hash()).isEqualTo(plainOps.hash());
        assertThat(checkedOps.despawns()).isGreaterThan(0);
      }
    }
  }

  private static Battle battle(OpsAudit audit) {
    return new Battle(ScenarioFile.standard(), audit, 1);
  }

  private static Map<Long, Transform> unitsOf(Battle battle) {
    Map<Long, Transform> units = new HashMap<>();
    Orders_TroopsQuery.of(battle.world())
        .forEach(unit -> units.put(unit.entity(), unit.at().get()));
    assertThat(units).hasSize(battle.world().count(Health.class));
    return units;
  }

  /** Returns an order between two places in the middle of the field. */
  private static Order scripted(Battle battle, int number) {
    Bounds field = battle.world().subsystem(Battlefield.class).bounds();
    Random random = new Random(number * 7919L);
    float x = field.centreX() + field.width() * (random.nextFloat() - 0.5f) / 2;
    float y = field.centreY() + field.height() * (random.nextFloat() - 0.5f) / 2;
    return new Order(number, x, y, x + random.nextInt(21) - 10, y + random.nextInt(21) - 10);
  }
}

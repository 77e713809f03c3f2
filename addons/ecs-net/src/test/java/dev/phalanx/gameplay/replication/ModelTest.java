package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.Disabled;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import dev.phalanx.gameplay.replication.Game.Cloaked;
import dev.phalanx.gameplay.replication.Game.Global;
import dev.phalanx.gameplay.replication.Game.Pos;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Plays at random, and compares each client with a plain search of the server's world. */
class ModelTest {
  private static final List<Class<?>> OPTIONAL =
      List.of(
          Pos.class,
          Game.Health.class,
          Game.Target.class,
          Game.Label.class,
          Game.Poison.class,
          Game.Tether.class,
          Game.Wares.class,
          Game.Squad.class,
          Game.Team.class,
          Game.Vault.class,
          Disabled.class,
          Game.Boss.class,
          Game.Picked.class,
          Global.class,
          Cloaked.class);

  private final Map<Long, Player> owners = new HashMap<>();
  private final Map<Player, List<Integer>> hits = new HashMap<>();
  private int broadcasts;
  private Random random;
  private Rig rig;
  private int budget;
  private int serials;
  private List<Long> entities;

  @Property(tries = 60, seed = "7")
  void clientsConvergeWithinTheBudget(@ForAll long seed) {
    random = new Random(seed);
    budget = 32 << random.nextInt(6);
    rig =
        new Rig(
            server ->
                server
                    .bytesPerUpdate(budget)
                    .hysteresis(0)
                    .quantise(Pos.class, 0.5, "x")
                    .ownerOnly(Game.Vault.class));
    owners.clear();
    hits.clear();
    broadcasts = 0;
    serials = 100;
    entities = new ArrayList<>();
    Snapshot saved = rig.world.snapshot();
    List<Long> savedEntities = List.of();

    for (int round = 0; round < 3; round++) {
      join();
      for (int step = 0; step < 40; step++) {
        for (int i = random.nextInt(8); i > 0; i--) {
          changeWorld();
        }
        switch (random.nextInt(40)) {
          case 0 -> {
            saved = rig.world.snapshot();
            savedEntities = List.copyOf(entities);
          }
          case 1 -> {
            rig.world.restore(saved);
            owners.clear();
            entities = new ArrayList<>(savedEntities);
          }
          case 2 -> join();
          case 3 -> pick(rig.players).client.close();
          case 4, 5, 6 -> pick(rig.serverEnds).isWritable ^= true;
          case 7, 8 -> rig.world.set(rig.viewer, somewhere());
          case 9 -> destroyAReplica(pick(rig.players));
          default -> {}
        }
        rig.world.tick(0.05f);
        step();
      }
      settleAndCompare();
    }

    rig.server.close();
    for (Player player : rig.players) {
      player.client.update();
      assertThat(player.world.count()).isEqualTo(0);
      assertThat(Collections.frequency(player.events, "disconnect")).isEqualTo(1);
    }
    assertThat(rig.server.trackedEntities()).isEqualTo(0);
  }

  private void join() {
    Pipe link = rig.open();
    link.bytesPerRead = 1 + random.nextInt(200);
    byte[] token = {(byte) rig.players.size()};
    Player player =
        new Player(
            link,
            Game.REPLICATED,
            Mode.CLIENT,
            client -> client.token(token).clock(() -> 0).interpolate(Pos.class, "x", "y"));
    List<Integer> heard = new ArrayList<>();
    hits.put(rig.add(player), heard);
    player.world.subscribe(
        Game.Hit.class,
        (entity, hit) -> {
          if (entity == Entities.NONE) {
            heard.add(hit.damage());
          }
        });
  }

  private void changeWorld() {
    if (entities.size() < 5 || random.nextInt(5) == 0) {
      entities.add(rig.world.spawn(somewhere(), new Game.Serial(serials++)));
      return;
    }
    long entity = pick(entities);
    switch (random.nextInt(26)) {
      case 0 -> {
        rig.world.destroy(entity);
        entities.removeIf(other -> !rig.world.isAlive(other));
      }
      case 1, 2 -> rig.world.add(entity, somewhere());
      case 3 -> rig.world.add(entity, new Game.Health(random.nextInt(3)));
      case 4, 5 -> rig.world.add(entity, new Game.Target(pick(entities)));
      case 6 -> rig.world.add(entity, new Game.Label("é".repeat(random.nextInt(60)), null));
      case 7 -> rig.world.add(entity, pick(OPTIONAL));
      case 8, 9 -> rig.world.add(entity, new Game.Poison(random.nextInt(3), pick(entities), 0));
      case 10 -> rig.world.add(entity, new Game.Tether(pick(entities)));
      case 11, 12 ->
          rig.world.add(
              entity,
              new Game.Squad(
                  LongStream.generate(() -> pick(entities)).limit(random.nextInt(4)).toArray()));
      case 13, 14 -> restock(entity);
      case 15 -> rig.world.add(entity, new Game.Team(random.nextInt(3)));
      case 16 -> rig.world.add(entity, new Game.Vault(random.nextInt(3)));
      case 17, 18 -> handOver(entity);
      case 19, 20, 21 -> adopt(entity, pick(entities));
      case 22 -> rig.server.signal(entity, new Game.Hit(0, pick(entities)));
      case 23 -> rig.server.signal(Entities.NONE, new Game.Hit(broadcasts++, entity));
      default -> rig.world.remove(entity, pick(OPTIONAL));
    }
  }

  private void handOver(long entity) {
    if (!rig.server.clients().isEmpty()) {
      RemoteClient owner = pick(rig.server.clients());
      rig.server.setOwner(entity, owner);
      owners.put(entity, rig.players.get(owner.token()[0]));
    }
  }

  /** Turns a link round if it would close a cycle, which clients may then meet. */
  private void adopt(long child, long parent) {
    rig.world.setParent(parent, Entities.NONE);
    if (child != parent) {
      rig.world.setParent(child, parent, OnParentGone.DETACH);
    }
  }

  private void restock(long entity) {
    if (rig.world.has(entity, Game.Wares.class) && random.nextBoolean()) {
      rig.world
          .get(entity, Game.Wares.class)
          .items
          .add(new Game.Item("é", Game.Gait.RUN, List.of(random.nextDouble())));
      return;
    }
    Game.Wares wares = new Game.Wares();
    wares.at.x = random.nextInt(3);
    wares.grid = new byte[random.nextInt(3)][random.nextInt(30)];
    wares.prices = random.nextBoolean() ? null : Map.of("tea", random.nextInt(3));
    rig.world.add(entity, wares);
  }

  private void destroyAReplica(Player player) {
    player.replicas.stream().findFirst().ifPresent(player.world::destroy);
  }

  /** Returns whether anything was written. */
  private boolean step() {
    long[] before = rig.serverEnds.stream().mapToLong(end -> end.written).toArray();
    rig.step();
    rig.players.forEach(player -> player.world.tick(0.05f));
    boolean wrote = false;
    for (int i = 0; i < before.length; i++) {
      Pipe end = rig.serverEnds.get(i);
      if (!end.isClosed) {
        assertThat(end.written - before[i]).isAtMost(end.isWritable ? budget : 0);
        wrote |= end.written > before[i];
      }
    }
    return wrote;
  }

  private void settleAndCompare() {
    rig.serverEnds.forEach(end -> end.isWritable = true);
    for (int quiet = 0, steps = 0; quiet < 30; steps++) {
      assertWithMessage("the traffic ends").that(steps).isLessThan(1000);
      quiet = step() ? 0 : quiet + 1;
    }
    List<Long> relevant = entities.stream().filter(this::isRelevant).toList();
    for (Player player : rig.players) {
      if (!player.client.isConnected()) {
        assertThat(player.client.disconnectReason()).isEqualTo("The client closed.");
        continue;
      }
      assertThat(player.state())
          .isEqualTo(Player.describe(rig.world, relevant, entity -> owners.get(entity) == player));
      List<Integer> heard = hits.get(player);
      assertThat(heard)
          .isEqualTo(IntStream.range(broadcasts - heard.size(), broadcasts).boxed().toList());
      assertThat(player.world.count()).isEqualTo(relevant.size());
      assertThat(Game_PoisonIndex.of(player.world).withDose(1))
          .asList()
          .containsExactlyElementsIn(
              player.replicas.stream()
                  .filter(
                      replica ->
                          player.world.has(replica, Game.Poison.class)
                              && player.world.get(replica, Game.Poison.class).dose() == 1)
                  .toList());
      for (long replica : player.replicas) {
        if (player.world.has(replica, Game.Target.class)) {
          long target = player.world.get(replica, Game.Target.class).entity();
          assertThat(target == Entities.NONE || player.world.isAlive(target)).isTrue();
        }
      }
    }
  }

  private boolean isRelevant(long entity) {
    World world = rig.world;
    boolean isHidden = world.has(entity, Cloaked.class) || world.has(entity, Disabled.class);
    if (isHidden || !world.has(entity, Pos.class)) {
      return !isHidden && world.has(entity, Global.class);
    }
    Pos centre = world.get(rig.viewer, Pos.class);
    Pos pos = world.get(entity, Pos.class);
    return world.has(entity, Global.class)
        || Math.hypot(pos.x() - centre.x(), pos.y() - centre.y()) <= 100;
  }

  private Pos somewhere() {
    return new Pos(random.nextInt(220) - 110, random.nextInt(220) - 110, 0);
  }

  private <T> T pick(List<T> list) {
    return list.get(random.nextInt(list.size()));
  }
}

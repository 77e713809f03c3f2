package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.replication.Game.at;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.ProcessorException;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.gameplay.replication.Game.Boss;
import dev.phalanx.gameplay.replication.Game.Gait;
import dev.phalanx.gameplay.replication.Game.Health;
import dev.phalanx.gameplay.replication.Game.Kinds;
import dev.phalanx.gameplay.replication.Game.Label;
import dev.phalanx.gameplay.replication.Game.Picked;
import dev.phalanx.gameplay.replication.Game.Pos;
import dev.phalanx.gameplay.replication.Game.Secret;
import dev.phalanx.gameplay.replication.Game.Serial;
import dev.phalanx.gameplay.replication.Game.Span;
import dev.phalanx.gameplay.replication.Game.Target;
import dev.phalanx.net.wire.FrameWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class FieldsTest {
  private final Rig rig = new Rig();
  private final World world = rig.world;
  private final Player player = rig.join();
  private final long entity = world.spawn(at(1), new Serial(1));

  @Test
  void everyKindOfFieldArrivesBitForBit() {
    float payload = Float.intBitsToFloat(0xFFC01234);
    for (Kinds kinds :
        List.of(
            new Kinds(
                true,
                Byte.MIN_VALUE,
                '\uFFFF',
                Integer.MIN_VALUE,
                Long.MIN_VALUE,
                payload,
                Double.NaN,
                new Span(Short.MIN_VALUE, Gait.RUN)),
            new Kinds(
                false,
                Byte.MAX_VALUE,
                'a',
                Integer.MAX_VALUE,
                Long.MAX_VALUE,
                0,
                0,
                new Span(Short.MAX_VALUE, null)),
            new Kinds(false, (byte) -1, 'a', -1, -1, -0f, -0d, new Span((short) 0, Gait.WALK)))) {
      world.add(entity, kinds);
      rig.step();
      Kinds got = player.world.get(player.replica(1), Kinds.class);
      assertThat(got).isEqualTo(kinds);
      assertThat(Float.floatToRawIntBits(got.f())).isEqualTo(Float.floatToRawIntBits(kinds.f()));
      assertThat(rig.step()).isEqualTo(0);
    }
    for (String text : new String[] {"", "né \uD83D\uDE00", "half \uD83D", null}) {
      world.add(entity, new Label(text, null));
      rig.step();
      assertThat(player.world.get(player.replica(1), Label.class).text()).isEqualTo(text);
    }
  }

  @Test
  void onlyChangedFieldsOfMarkedTypesAreSent() {
    world.set(entity, new Pos(50, 2, 3));
    world.add(entity, new Secret(1));
    rig.step();

    world.set(entity, new Secret(2));
    world.set(entity, new Pos(51, 2, 3));
    rig.step();
    world.set(entity, new Pos(50, 2, 3));
    assertThat(rig.step() + rig.step() + rig.step()).isEqualTo(0);
    world.set(entity, new Pos(50, 4, 3));

    // The frame's head, then an id, the time of rest, a group of slots and a float.
    assertThat(rig.step() + rig.step() + rig.step() + rig.step()).isEqualTo(9 + 1 + 1 + 2 + 4);
    assertThat(player.world.count(Secret.class)).isEqualTo(0);
  }

  @Test
  void fragmentsAndTagsComeAndGo() {
    rig.step();
    for (Object part : List.of(new Health(5), Boss.class, Picked.class)) {
      Class<?> type = part instanceof Class<?> tag ? tag : part.getClass();
      player.news();
      world.add(entity, part);
      rig.step();
      assertThat(player.world.count(type)).isEqualTo(1);
      world.remove(entity, type);
      rig.step();
      assertThat(player.world.count(type)).isEqualTo(0);
      assertThat(player.news())
          .isEqualTo(Collections.nCopies(2, "modify [" + type.getSimpleName() + "]"));
    }
    world.add(entity, Health.class);
    rig.step();
    assertThat(player.world.get(player.replica(1), Health.class)).isEqualTo(new Health(0));
  }

  @Test
  void transientFieldsAreTheClientsOwn() {
    world.add(entity, new Label("a", List.of("server")));
    rig.step();
    long replica = player.replica(1);
    assertThat(player.world.get(replica, Label.class).cache()).isNull();

    player.world.set(replica, new Label("a", List.of("client")));
    world.set(entity, new Label("b", null));
    rig.step();

    assertThat(player.world.get(replica, Label.class)).isEqualTo(new Label("b", List.of("client")));
  }

  @Test
  void aTransientObjectStaysTheSameWhenSeveralFragmentsChange() {
    world.add(entity, new Label("a", null));
    rig.step();
    List<String> cache = new ArrayList<>();
    player.world.set(player.replica(1), new Label("a", cache));

    world.set(entity, new Label("b", null));
    world.add(entity, new Health(5));
    rig.step();

    assertThat(player.world.get(player.replica(1), Label.class).cache()).isSameInstanceAs(cache);
  }

  @Test
  void anEntityFieldIsNoneWhileItsTargetIsAway() {
    long target = world.spawn(at(500), new Serial(2), new Target(entity));
    world.add(entity, new Target(target));

    for (int x : new int[] {500, 5, 500, 5}) {
      world.set(target, at(x));
      rig.step();
      assertThat(player.replica(2) == Entities.NONE).isEqualTo(x == 500);
      assertThat(targetOf(1)).isEqualTo(player.replica(2));
    }
    assertThat(targetOf(2)).isEqualTo(player.replica(1));

    world.destroy(target);
    world.spawn(at(5), new Serial(3));
    player.news();
    rig.step();
    assertThat(targetOf(1)).isEqualTo(Entities.NONE);
    assertThat(player.news()).containsExactly("remove", "add", "modify [Target]").inOrder();
  }

  @Test
  void aChangeBetweenTargetsThatAreAwayIsNoNews() {
    world.add(entity, new Target(Entities.NONE));
    rig.step();
    player.news();

    for (long target : new long[] {world.spawn(at(500)), world.spawn(at(600)), Entities.NONE}) {
      world.set(entity, new Target(target));
      rig.step();
    }

    assertThat(player.news()).isEmpty();
  }

  @Test
  void aTooLongStringIsReportedOnceAndHoldsNothingElseUp() {
    world.add(entity, new Label("short", null));
    rig.step();
    world.set(entity, new Label("x".repeat(1025), null));
    world.add(entity, new Health(7));

    assertThat(assertThrows(IllegalStateException.class, rig.server::update))
        .hasMessageThat()
        .contains("Label.text of entity " + Entities.toString(entity) + " has 1025 chars");
    rig.step();

    assertThat(player.world.get(player.replica(1), Label.class).text()).isEqualTo("short");
    assertThat(player.world.count(Health.class)).isEqualTo(1);
  }

  @Test
  void aRestoreIsJustAnotherChange() {
    Snapshot before = world.snapshot();
    world.destroy(entity);
    world.spawn(at(2), new Serial(2));
    rig.step();

    world.restore(before);
    long hash = world.hash();
    rig.step();

    assertThat(player.state()).isEqualTo(Player.describe(world, List.of(entity)));
    assertThat(player.news()).containsExactly("add", "remove", "add").inOrder();
    assertThat(world.hash()).isEqualTo(hash);
  }

  @Test
  void aReplicaThatTheGameDestroysComesBack() {
    world.spawn(at(2), new Serial(2), new Target(entity));
    rig.step();
    player.news();

    player.world.destroy(player.replica(1));
    world.add(entity, new Health(3));
    rig.step();

    assertThat(player.news()).containsExactly("remove", "add", "modify [Target]").inOrder();
    assertThat(player.world.get(targetOf(2), Health.class)).isEqualTo(new Health(3));
  }

  @Test
  void aThrowingCallbackOrObserverLosesNothing() {
    world.spawn(at(2), new Serial(13));
    world.spawn(at(3), new Serial(3));
    player.onEvent =
        () -> {
          throw new ArithmeticException();
        };

    assertThat(assertThrows(ProcessorException.class, rig::step).getSuppressed()).hasLength(3);

    assertThat(player.state().keySet()).containsExactly(1, 13, 3);
    assertThat(player.client.isConnected()).isTrue();
  }

  @Test
  void anErrorThatLosesAFrameDisconnectsAndLeavesNothing() {
    rig.step();
    Layout layout = new Layout(world.inspect(), Game.REPLICATED);
    Values immortal = new Values(layout);
    for (Layout.Type type : layout.types) {
      if (type.info.javaType() == Health.class) {
        immortal.bits[type.first] = 1;
        immortal.bits[type.first + 1] = Integer.MAX_VALUE;
      }
    }
    FrameWriter frame = new FrameWriter().begin(Protocol.STATE);
    Head.ZERO.write(Head.ZERO, frame);
    new Delta(layout, new Terms(0, new Quantiser[layout.slots.length]))
        .write(new Values(layout), immortal, frame.varint(99 << Protocol.OPERATION_BITS));
    rig.serverEnds.get(0).write(frame.end());

    assertThrows(NoClassDefFoundError.class, player.client::update);

    assertThat(player.news()).containsExactly("add", "remove", "disconnect").inOrder();
    assertThat(player.client.disconnectReason()).contains("Immortality");
    assertThat(player.world.count()).isEqualTo(0);
  }

  @Test
  void aRemovalHappensThoughItsObserverThrows() {
    world.add(entity, new Health(13));
    long doomed = world.spawn(at(2), new Serial(2), new Health(13));
    rig.step();
    world.remove(entity, Health.class);
    world.destroy(doomed);
    assertThrows(ProcessorException.class, rig::step);

    assertThat(player.world.count()).isEqualTo(1);
    assertThat(player.world.count(Health.class)).isEqualTo(0);
  }

  @Test
  void aCallbackMayCloseButNotUpdate() {
    player.onEvent =
        () -> {
          assertThrows(IllegalStateException.class, player.client::update);
          player.client.close();
        };

    rig.step();

    assertThat(player.news()).containsExactly("add", "remove", "disconnect").inOrder();
  }

  private long targetOf(int serial) {
    return player.world.get(player.replica(serial), Target.class).entity();
  }
}

package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.replication.Game.at;

import dev.phalanx.gameplay.replication.Game.Kinds;
import dev.phalanx.gameplay.replication.Game.Pos;
import dev.phalanx.gameplay.replication.Game.Serial;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuantiseTest {
  @ParameterizedTest
  @ValueSource(doubles = {1e-9, 0.005, 0.5, 1e9})
  void anyValueArrivesWithinTheError(double maxError) {
    Rig rig = new Rig(server -> server.quantise(Kinds.class, maxError, "f", "d"));
    Player player = rig.join();
    long entity = rig.world.spawn(at(1), new Serial(1));
    Random random = new Random(1);
    double[] odd = {
      Double.NaN,
      Double.POSITIVE_INFINITY,
      Double.NEGATIVE_INFINITY,
      -0.0,
      Double.MAX_VALUE,
      Float.MAX_VALUE,
      Double.MIN_VALUE,
      0x1p31 - 1,
      1 - 0x1p31,
      0x1p31
    };

    for (int i = 0; i < 2000; i++) {
      double value =
          random.nextInt(3) == 0
              ? odd[random.nextInt(odd.length)]
              : Math.scalb(random.nextGaussian() * maxError, random.nextInt(40));
      rig.world.add(entity, kinds(value));
      rig.step();
      Kinds got = player.world.get(player.replica(1), Kinds.class);
      assertNear(got.d(), value, maxError);
      assertNear(got.f(), (float) value, maxError);
    }
  }

  @Test
  void aSmallMoveTakesAByteAnAxisAndATremorNone() {
    Rig rig = new Rig(server -> server.quantise(Pos.class, 0.005, "x", "y"));
    rig.join();
    long entity = rig.world.spawn(new Pos(3, 3, 0));
    rig.step();

    rig.world.set(entity, new Pos(3.1f, 2.9f, 0));
    // The frame's head, the id, the group of slots and two changes.
    assertThat(rig.step()).isEqualTo(9 + 1 + 2 + 2);
    rig.world.set(entity, new Pos(3.1001f, 2.9f, 0));
    assertThat(rig.step()).isEqualTo(0);
  }

  private static void assertNear(double got, double sent, double maxError) {
    if (Double.isFinite(sent)) {
      assertThat(got).isWithin(maxError).of(sent);
    } else {
      assertThat(got).isEqualTo(sent);
    }
  }

  private static Kinds kinds(double value) {
    return new Kinds(
        false, (byte) 0, 'c', 0, 0, (float) value, value, new Game.Span((short) 0, null));
  }
}

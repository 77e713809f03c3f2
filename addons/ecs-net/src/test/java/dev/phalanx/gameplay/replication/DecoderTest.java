package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.annotations.Mode;
import dev.phalanx.net.wire.FrameWriter;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DecoderTest {
  // Groups of slots. Boss is slot 0 and Health slot 1, with its field next.
  private static final int HEALTH = 2 << 4;
  private static final int POINTS = 3 << 4;
  private static final int AND_NEXT = 2;
  private static final int AND_MORE = 1;

  @Test
  void mutatedStreamsEndTheirOwnConnectionAtWorst() {
    fuzz(DecoderFuzzer.streamToServer(), DecoderFuzzer::serverKeeps, 250);
    fuzz(DecoderFuzzer.streamToClient(), DecoderFuzzer::clientKeeps, 1000);
  }

  @Test
  void aBadRecordKeepsTheWholeFrameOut() {
    assertRefused("unknown network id 9", head(9, Protocol.MODIFY), 0);
    assertRefused("known network id 1", head(1, Protocol.ADD), 0);
    assertRefused("comes twice", head(2, Protocol.REMOVE));
    assertRefused("operation 7", head(1, 7));
    assertRefused("which the entity lacks", head(3, Protocol.ADD), POINTS, 2);
    assertRefused("names no slot", head(3, Protocol.ADD), HEALTH | AND_MORE, 1, 0);
    assertRefused("past the limit", head(3, Protocol.ADD), 99 << 4, 1);
    assertRefused("past the limit of 1", head(3, Protocol.ADD), HEALTH, 2);
    assertRefused("ends too soon", head(3, Protocol.ADD), HEALTH);
    assertRefused("negative health", head(3, Protocol.ADD), HEALTH | AND_NEXT, 1, 1);
    assertRefused("unknown network id 9", head(9, Protocol.SIGNAL), 0, 0, 0);
    assertRefused("no type of signal", head(1, Protocol.SIGNAL), 3);
    assertRefused("ends too soon", head(1, Protocol.SIGNAL), 0, 0);
  }

  @Test
  void aBadCollectionKeepsTheWholeFrameOut() {
    assertWaresRefused("past the limit of 4097", "grid", 4098);
    assertWaresRefused("past the limit of 4096 items", "grid", 2, 4097);
    assertWaresRefused("ends too soon", "grid", 2, 9, 1);
    assertWaresRefused("past the limit of 255", "grid", 2, 2, 256, 0);
    assertWaresRefused("past the limit of 1025", "prices", 2, 1026);
    assertWaresRefused("keys are equal", "prices", 3, 1, 0, 1, 0);
    // Each key is 1,024 chars of two bytes, and each value is null.
    IntStream.Builder heavy = IntStream.builder().add(9);
    for (int key = 0; key < 8; key++) {
      heavy.add(1025);
      IntStream.range(200 + key, 1224 + key).forEach(heavy);
      heavy.add(0);
    }
    assertWaresRefused("limit of 16384 bytes", "prices", heavy.add(0).build().toArray());
  }

  private static void assertWaresRefused(String reason, String field, int... varints) {
    Layout layout = new Layout(Game.world(Mode.CLIENT).inspect(), Game.REPLICATED);
    List<String> names = Arrays.stream(layout.slots).map(slot -> slot.name).toList();
    int wares = names.indexOf(Game.Wares.class.getCanonicalName()) + 1;
    int gap = names.indexOf(field) + 1 - wares;
    IntStream start =
        gap < 4
            ? IntStream.of(head(3, Protocol.ADD), wares << 4 | 1 << gap, 1)
            : IntStream.of(head(3, Protocol.ADD), wares << 4 | AND_MORE, 1, (gap - 3) << 4);
    assertRefused(reason, IntStream.concat(start, IntStream.of(varints)).toArray());
  }

  @Test
  void anOversizedFrameIsRefusedFromItsLength() {
    Rig rig = new Rig();
    Player flooded = rig.join();
    Player flooding = rig.join();
    rig.step();

    rig.serverEnds.get(0).write(ByteBuffer.allocate(4).putInt(0, (1 << 20) + 1));
    rig.serverEnds.get(1).other.write(ByteBuffer.allocate(4).putInt(0, 1028));
    rig.step();

    assertThat(flooded.client.disconnectReason()).contains("length is 1048577");
    assertThat(flooding.client.disconnectReason()).contains("length is 1028");
  }

  /** Sends a good frame, and then one with a good record and these varints. */
  private static void assertRefused(String reason, int... varints) {
    Pipe server = new Pipe();
    Player player = new Player(server.other);
    server.write(frameAdding(1).end());
    FrameWriter bad = frameAdding(2);
    IntStream.of(varints).forEach(bad::varint);
    server.write(bad.end());

    player.client.update();

    assertThat(player.client.disconnectReason()).contains(reason);
    assertThat(player.news()).containsExactly("add", "remove", "disconnect").inOrder();
    assertThat(player.world.count()).isEqualTo(0);
  }

  private static FrameWriter frameAdding(int id) {
    FrameWriter out = new FrameWriter().begin(Protocol.STATE);
    if (id == 1) {
      new Terms(1000, new Quantiser[0]).write(out);
    }
    Head.ZERO.write(Head.ZERO, out);
    return out.varint(head(id, Protocol.ADD)).varint(0);
  }

  private static int head(int id, int operation) {
    return id << Protocol.OPERATION_BITS | operation;
  }

  private static void fuzz(byte[] seed, Predicate<byte[]> keeps, int runs) {
    assertThat(keeps.test(seed)).isTrue();
    Random random = new Random(1);
    Set<Boolean> outcomes = new HashSet<>();
    for (int run = 0; run < runs; run++) {
      byte[] stream = Arrays.copyOf(seed, seed.length + random.nextInt(9) - 4);
      for (int i = random.nextInt(3); i >= 0; i--) {
        // Most of a hello is names, so half the changes go near the ends of the stream.
        int at =
            random.nextBoolean()
                ? random.nextInt(stream.length)
                : Math.floorMod(random.nextInt(48) - 24, stream.length);
        stream[at] = (byte) random.nextInt(random.nextBoolean() ? 256 : 24);
      }
      outcomes.add(keeps.test(stream));
    }
    assertThat(outcomes).containsExactly(true, false);
  }
}

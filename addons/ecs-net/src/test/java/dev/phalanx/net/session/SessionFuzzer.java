package dev.phalanx.net.session;

import dev.phalanx.World;
import dev.phalanx.gameplay.replication.Link;
import dev.phalanx.net.wire.FrameWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A Jazzer target for a session's decoders; docs/session-format.md has the command. The first byte
 * says where the rest goes.
 */
public final class SessionFuzzer {
  private enum Target {
    HELLO,
    GUESTS_PACKET,
    GUESTS_FRAMES,
    HOSTS_FRAMES,
    RECORDING
  }

  private SessionFuzzer() {}

  /** Writes the corpus's first entries into a directory. */
  public static void main(String[] args) throws IOException {
    Path corpus = Files.createDirectories(Path.of(args[0]));
    for (byte[] seed : seeds()) {
      Files.write(corpus.resolve(Target.values()[seed[0]].name()), seed);
    }
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (input.length > 0) {
      isTaken(input);
    }
  }

  /**
   * Returns whether the bytes were taken as sound. Nothing may be thrown, and a bystander plays on.
   */
  static boolean isTaken(byte[] input) throws IOException {
    Target target = Target.values()[Math.floorMod(input[0], Target.values().length)];
    byte[] bytes = Arrays.copyOfRange(input, 1, input.length);
    return switch (target) {
      case HELLO, GUESTS_PACKET, GUESTS_FRAMES -> isTakenByHost(target, bytes);
      case HOSTS_FRAMES -> isTakenByGuest(bytes);
      case RECORDING -> isPlayed(bytes);
    };
  }

  static List<byte[]> seeds() throws IOException {
    try (Table table = new Table(Table.network(0, 0), builder -> builder.startWith(1))) {
      table.playTo(25);
      Link[] ends = new Link[1];
      Link guest = table.network.link(link -> ends[0] = link);
      byte[] helloBytes;
      try (World world = Duel.world();
          Session<Duel.Keys> session =
              Session.builder(world, Duel.IDLE, inputs -> {})
                  .join(guest, table.network.open(), table.host.session.address())) {
        session.update(0, () -> Duel.IDLE);
        helloBytes = drain(table, ends[0]);
      }
      Link toHost = table.network.link(table.host.session::accept);
      toHost.write(ByteBuffer.wrap(helloBytes));
      table.playTo(45);
      byte[] fromHost = drain(table, toHost);
      byte[] packet = Intruder.run(3, 2, Intruder.keys(1, 1));
      byte[] inputs =
          Intruder.head(2)
              .varint(0)
              .signed(20)
              .varint(15)
              .raw(Intruder.keys(1, 1))
              .varint(0)
              .varint(1)
              .signed(20)
              .varint(15)
              .varint(0)
              .varint(0)
              .toBytes();
      return List.of(
          join(Target.HELLO, helloBytes),
          join(Target.GUESTS_PACKET, packet),
          join(
              Target.GUESTS_FRAMES,
              bytesOf(Wire.frame(Wire.PACKET).raw(packet)),
              bytesOf(Wire.frame(Wire.AGREED).varint(0)),
              bytesOf(Wire.frame(Wire.MISMATCH).varint(0))),
          join(
              Target.HOSTS_FRAMES,
              fromHost,
              bytesOf(Wire.frame(Wire.PACKET).raw(inputs)),
              bytesOf(Wire.frame(Wire.SEAT).varint(35))),
          join(Target.RECORDING, recording()));
    }
  }

  private static boolean isTakenByHost(Target target, byte[] bytes) throws IOException {
    try (Table table =
        new Table(
            Table.network(0, 0),
            builder -> builder.players(3).timeout(Duration.ofMillis(500)),
            builder -> builder.startWith(target == Target.HELLO ? 2 : 3))) {
      Table.Seat bystander = table.join(Duel.world(), builder -> builder.player(1));
      table.until(() -> table.host.events.contains("joined 1"));
      if (target == Target.HELLO) {
        table.network.link(table.host.session::accept).write(ByteBuffer.wrap(bytes));
      } else if (target == Target.GUESTS_PACKET) {
        new Intruder(table).send(Arrays.copyOf(bytes, Math.min(bytes.length, Seal.MAX_BODY_BYTES)));
      } else {
        new Intruder(table).line.link.write(ByteBuffer.wrap(bytes));
      }
      table.frame();
      boolean isTaken = table.host.events.size() == 2;
      table.finish(20, bystander);
      return isTaken;
    }
  }

  private static boolean isTakenByGuest(byte[] bytes) throws IOException {
    SimulatedNetwork network = Table.network(0, 0);
    Link link = network.link(host -> write(host, bytes));
    try (World world = Duel.world();
        Session<Duel.Keys> session =
            Session.builder(world, Duel.IDLE, inputs -> Duel.step(world, inputs))
                .join(link, network.open(), network.open().address())) {
      for (int i = 0; i < 20; i++) {
        network.advance(Table.FRAME);
        session.update(Table.FRAME, () -> Duel.IDLE);
      }
      return session.isRunning();
    }
  }

  private static boolean isPlayed(byte[] bytes) throws IOException {
    Path file = Files.write(Files.createTempFile("match", null), withChecksums(bytes));
    try (World world = Duel.world();
        Replay<Duel.Keys> replay =
            Replay.open(file, world, Duel.IDLE, inputs -> Duel.step(world, inputs))) {
      while (replay.step()) {}
      return true;
    } catch (IOException refused) {
      return false;
    } finally {
      Files.delete(file);
    }
  }

  /** Mends the checksums, so that a mutation gets as far as the decoder. */
  private static byte[] withChecksums(byte[] bytes) {
    ByteBuffer frames = ByteBuffer.wrap(bytes);
    for (int at = 0;
        at + 8 <= bytes.length
            && Integer.compareUnsigned(frames.getInt(at), bytes.length - at - 8) <= 0;
        at += frames.getInt(at) + 8) {
      int end = at + 4 + frames.getInt(at);
      frames.putInt(end, Recorder.checksumOf(bytes, at + 4, end));
    }
    return bytes;
  }

  private static byte[] recording() throws IOException {
    Path file = Files.createTempFile("match", null);
    Files.delete(file);
    try (Table table =
        new Table(Table.network(0, 0), builder -> builder.startWith(1).record(file))) {
      table.playTo(25);
    }
    byte[] bytes = Files.readAllBytes(file);
    Files.delete(file);
    return bytes;
  }

  private static void write(Link link, byte[] bytes) {
    try {
      link.write(ByteBuffer.wrap(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] drain(Table table, Link link) throws IOException {
    table.network.advance(1);
    ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
    return Arrays.copyOf(buffer.array(), link.read(buffer));
  }

  private static byte[] bytesOf(FrameWriter frame) {
    ByteBuffer buffer = frame.end();
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    return bytes;
  }

  private static byte[] join(Target target, byte[]... pieces) {
    FrameWriter out = new FrameWriter().varint(target.ordinal());
    Stream.of(pieces).forEach(out::raw);
    return out.toBytes();
  }
}

package dev.phalanx.net.session;

import dev.phalanx.net.wire.Descriptions;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import java.io.IOException;
import java.util.Map;

/** A guest that is let in by the rules, and then sends whatever a test likes. */
final class Intruder {
  final Line line;
  final Datagrams port;

  private final Table table;
  private Seal seal;
  private boolean isSeated;

  Intruder(Table table) throws IOException {
    this.table = table;
    port = table.network.open();
    line = new Line(table.network.link(table.host.session::accept));
    Map<String, String> game =
        GameDescription.of(
            table.host.world.inspect(), table.host.world.inspect().type(Duel.Keys.class));
    game.put("the rate", "60 ticks a second");
    line.send(Descriptions.write(game, Wire.hello().varint(0).bytes(new byte[0])));
    line.send(Wire.frame(Wire.READY));
    line.flush();
    while (!isSeated) {
      table.frame();
      for (Frame in = line.next(Wire.MAX_FRAME_BYTES);
          in != null;
          in = line.next(Wire.MAX_FRAME_BYTES)) {
        seal = in.kind == Wire.WELCOME ? new Seal(in.int64(), in.raw(Seal.KEY_BYTES), false) : seal;
        isSeated |= in.kind == Wire.SEAT;
      }
    }
  }

  /** Starts a packet's body, of a guest at tick 0 that acknowledges nothing. */
  static FrameWriter head(int players) {
    return new FrameWriter().raw(new byte[3 + players]);
  }

  /** Returns a body that gives one input for 200 ticks from the start. */
  static byte[] run(int players, int player, byte[] encoded) {
    return head(players).varint(player).signed(0).varint(200).raw(encoded).varint(0).toBytes();
  }

  /** Encodes keys whether or not they are allowed. The fields go in the order of their names. */
  static byte[] keys(int turn, float thrust) {
    return new FrameWriter()
        .varint(8)
        .varint(0)
        .string("")
        .int32(Float.floatToIntBits(thrust))
        .signed(turn)
        .toBytes();
  }

  void send(byte[] body) {
    port.send(seal.wrap(body), table.host.session.address());
  }
}

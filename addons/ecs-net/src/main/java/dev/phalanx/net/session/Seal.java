package dev.phalanx.net.session;

import dev.phalanx.net.wire.Buffers;
import dev.phalanx.net.wire.Frame;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Makes packets that only the holder of a key can have written, and that are taken only once.
 *
 * <pre>
 * | id: 8 bytes | number: 8 bytes | body | first 16 bytes of an HMAC-SHA256 |
 * </pre>
 *
 * The HMAC is over a byte for the direction, and then all that comes before it.
 */
final class Seal {
  static final int KEY_BYTES = 32;
  static final int MAX_PACKET_BYTES = 1200;

  private static final int HEAD_BYTES = 2 * Long.BYTES;
  private static final int TAG_BYTES = 16;

  static final int MAX_BODY_BYTES = MAX_PACKET_BYTES - HEAD_BYTES - TAG_BYTES;

  final long id;

  private final Mac mac;
  private final boolean isHost;
  private long sent;
  private long newest;

  // Bit n is set once the packet n before the newest has come.
  private long seen = 1;

  Seal(long id, byte[] key, boolean isHost) {
    this.id = id;
    this.isHost = isHost;
    try {
      mac = Mac.getInstance("HmacSHA256");
      mac.init(new SecretKeySpec(key, "HmacSHA256"));
    } catch (GeneralSecurityException missing) {
      throw new IllegalStateException("This JVM has no HmacSHA256.", missing);
    }
  }

  /** Returns the id that a packet claims, or 0. */
  static long idOf(byte[] packet) {
    return packet.length < HEAD_BYTES + TAG_BYTES ? 0 : ByteBuffer.wrap(packet).getLong();
  }

  ByteBuffer wrap(byte[] body) {
    ByteBuffer packet = ByteBuffer.allocate(HEAD_BYTES + body.length + TAG_BYTES);
    packet.putLong(id).putLong(++sent).put(body);
    return Buffers.flip(packet.put(tagOf(packet.array(), isHost)));
  }

  /** Returns the body, or null for a packet that is forged, damaged, repeated or very late. */
  @Nullable Frame unwrap(byte[] packet) {
    int end = packet.length - TAG_BYTES;
    if (idOf(packet) != id
        || !MessageDigest.isEqual(
            tagOf(packet, !isHost), Arrays.copyOfRange(packet, end, packet.length))) {
      return null;
    }
    long number = ByteBuffer.wrap(packet).getLong(Long.BYTES);
    if (number > newest) {
      seen = number - newest < Long.SIZE ? seen << (number - newest) : 0;
      newest = number;
    }
    if (number <= 0 || newest - number >= Long.SIZE || (seen >>> (newest - number) & 1) != 0) {
      return null;
    }
    seen |= 1L << (newest - number);
    return Frame.ofBody(Arrays.copyOfRange(packet, HEAD_BYTES, end));
  }

  /** Returns whether no later packet had come before this one, which was unwrapped. */
  boolean isNewest(byte[] packet) {
    return ByteBuffer.wrap(packet).getLong(Long.BYTES) == newest;
  }

  private byte[] tagOf(byte[] packet, boolean isFromHost) {
    mac.update((byte) (isFromHost ? 1 : 0));
    mac.update(packet, 0, packet.length - TAG_BYTES);
    return Arrays.copyOf(mac.doFinal(), TAG_BYTES);
  }
}

package dev.phalanx.net.session;

import java.net.SocketAddress;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * What a session tells the code around the game, from {@link Session#update} and {@link
 * Session#close}. It must not change the simulation: a step learns who plays from {@link Inputs}.
 */
public interface SessionListener {
  /**
   * On the host, returns whether a guest may join. If this throws, the guest is refused.
   *
   * @param player the seat that it would get, or {@link Session#SPECTATOR}
   * @param token what it gave to {@link Session.Builder#token}
   */
  default boolean accepts(int player, byte[] token, @Nullable SocketAddress address) {
    return true;
  }

  /** On the host, a guest was accepted. It plays once it has caught up. */
  default void joined(int player) {}

  /** On the host, a guest that had joined is gone. Its seat is free. */
  default void left(int player, String reason) {}

  /** On the host and on that guest, a desync was found and healed. By default it is logged. */
  default void desynced(Desync desync) {
    Logger.getLogger("dev.phalanx.net.session").warning(desync.toString());
  }

  /** The session was refused, or is over. */
  default void ended(String reason) {}
}

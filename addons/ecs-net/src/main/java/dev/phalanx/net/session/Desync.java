package dev.phalanx.net.session;

import dev.phalanx.Snapshot;

/**
 * A guest's world differed from the host's, and has been replaced by it.
 *
 * @param player the guest's seat, or {@link Session#SPECTATOR}
 * @param tick the tick before which they were compared
 * @param difference the first field that differed, with the guest's value against the host's
 */
public record Desync(int player, long tick, String difference) {
  static String explain(Snapshot ours, Snapshot theirs) {
    return ours.firstDifference(theirs)
        .map(Object::toString)
        .orElse("the hashes differ, but no field does");
  }

  @Override
  public String toString() {
    return (player == Session.SPECTATOR ? "A spectator" : "Player " + player)
        + " differed from the host before tick "
        + tick
        + ": "
        + difference;
  }
}

package dev.phalanx.zones.crowd;

/**
 * What a zone tells one neighbour before a tick, as two bundles.
 *
 * @param crossing the walkers that have stepped over, and are now the neighbour's
 * @param nearby those that the neighbour's walkers may see
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
public record Border(byte[] crossing, byte[] nearby) {
  public int bytes() {
    return crossing.length + nearby.length;
  }
}

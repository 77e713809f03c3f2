package dev.phalanx.zones.folder;

import java.util.List;

/**
 * A tick at which every zone is saved.
 *
 * @param seconds the time that all legs up to here took
 * @param borderBytes what all zones sent in them
 */
public record Checkpoint(long tick, double seconds, long borderBytes, List<ZoneReport> zones) {
  /** Needs no files, since the zones grow from the seed. */
  public static final Checkpoint START = new Checkpoint(0, 0, 0, List.of());

  public Checkpoint next(List<ZoneReport> reports, double legSeconds) {
    long legBytes = reports.stream().mapToLong(ZoneReport::borderBytes).sum();
    return new Checkpoint(
        reports.get(0).tick(), seconds + legSeconds, borderBytes + legBytes, reports);
  }

  public long walkers() {
    return zones.stream().mapToLong(ZoneReport::walkers).sum();
  }

  public long hash() {
    return zones.stream().mapToLong(ZoneReport::hash).reduce(0, (sum, hash) -> 31 * sum + hash);
  }
}

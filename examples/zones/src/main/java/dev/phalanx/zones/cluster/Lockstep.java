package dev.phalanx.zones.cluster;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Snapshot;
import dev.phalanx.zones.cluster.ToZone.Deliver;
import dev.phalanx.zones.cluster.ToZone.Resend;
import dev.phalanx.zones.crowd.Border;
import dev.phalanx.zones.crowd.Side;
import dev.phalanx.zones.crowd.Zone;
import dev.phalanx.zones.folder.Plan;
import dev.phalanx.zones.folder.RunFolder;
import dev.phalanx.zones.folder.ZoneReport;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes one zone from checkpoint to checkpoint, in step with its neighbours.
 *
 * <p>A tick always gives the same borders and the same snapshot, however often it is run and on
 * whichever node. So a repeat does no harm, and a zone that lost its memory replays the leg alone,
 * from the borders that its neighbours have kept.
 */
final class Lockstep implements AutoCloseable {
  private final int index;
  private final String node;
  private final Plan plan;
  private final RunFolder folder;
  private final BiConsumer<Integer, ToZone> post;
  private final Zone zone;
  private final NavigableMap<Long, Map<Side, Border>> received = new TreeMap<>();
  private final NavigableMap<Long, Map<Side, Border>> sent = new TreeMap<>();
  private long legEnd;
  private @Nullable ZoneReport report;

  Lockstep(int index, String node, Plan plan, RunFolder folder, BiConsumer<Integer, ToZone> post) {
    this.index = index;
    this.node = node;
    this.plan = plan;
    this.folder = folder;
    this.post = post;
    zone = new Zone(plan.walkers());
  }

  /** Is present once the leg is run and saved. */
  Optional<ZoneReport> report() {
    return Optional.ofNullable(report);
  }

  void advance(long from) throws IOException {
    if (from < legEnd || !goTo(from)) {
      return;
    }
    legEnd = plan.checkpointAfter(from);
    report = null;
    sent.clear();
    received.headMap(from).clear();
    sendBorders();
    stepWhileAble();
  }

  void deliver(Deliver message) throws IOException {
    if (message.tick() >= zone.tick()) {
      received
          .computeIfAbsent(message.tick(), tick -> new HashMap<>())
          .put(message.side(), message.border());
      stepWhileAble();
    }
  }

  void resend(Resend request) {
    Side side = request.side();
    sent.tailMap(request.tick()).forEach((tick, borders) -> send(side, tick, borders));
  }

  void askForMissingBorders() {
    for (Side side : Side.values()) {
      if (zone.tick() < legEnd && !receivedNow().containsKey(side)) {
        post.accept(
            side.neighbourOf(index, plan.zones()), new Resend(side.opposite(), zone.tick()));
      }
    }
  }

  /** Returns false if the order came so late that its checkpoint has been pruned. */
  private boolean goTo(long checkpoint) throws IOException {
    if (checkpoint == 0) {
      zone.populate(index, plan.seed());
    } else if (checkpoint != zone.tick()) {
      try {
        zone.restore(Snapshot.readFrom(folder.snapshotFile(checkpoint, index)));
      } catch (NoSuchFileException e) {
        if (folder.latest().tick() > checkpoint) {
          return false;
        }
        throw e;
      }
    }
    return true;
  }

  private void stepWhileAble() throws IOException {
    while (zone.tick() < legEnd) {
      Border west = receivedNow().get(Side.WEST);
      Border east = receivedNow().get(Side.EAST);
      if (west == null || east == null) {
        return;
      }
      received.remove(zone.tick());
      zone.step(west, east);
      if (zone.tick() < legEnd) {
        sendBorders();
      } else {
        save();
      }
    }
  }

  private Map<Side, Border> receivedNow() {
    return received.getOrDefault(zone.tick(), Map.of());
  }

  private void sendBorders() throws IOException {
    Map<Side, Border> borders =
        Map.of(Side.WEST, zone.send(Side.WEST), Side.EAST, zone.send(Side.EAST));
    sent.put(zone.tick(), borders);
    for (Side side : Side.values()) {
      send(side, zone.tick(), borders);
    }
  }

  private void send(Side side, long tick, Map<Side, Border> borders) {
    post.accept(
        side.neighbourOf(index, plan.zones()),
        new Deliver(side.opposite(), tick, requireNonNull(borders.get(side))));
  }

  private void save() throws IOException {
    zone.snapshot().writeTo(folder.snapshotFile(legEnd, index));
    long bytes =
        sent.values().stream()
            .flatMap(both -> both.values().stream())
            .mapToLong(Border::bytes)
            .sum();
    report = new ZoneReport(index, legEnd, node, zone.population(), zone.hash(), bytes);
  }

  @Override
  public void close() {
    zone.close();
  }
}

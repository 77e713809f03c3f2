package dev.phalanx.net.session;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Snapshot;
import dev.phalanx.Timeline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A simulation's saved states, each by the tick that follows it. Those at multiples of {@code
 * checkEvery} are <em>checkpoints</em>, whose hashes the peers compare.
 */
final class States {
  private static final int MAX_SPARES = 4;

  /** For a peer that is slow to compare. The oldest is kept, since it shows a desync first. */
  private static final int MAX_OLD_SECONDS = 3;

  final int checkEvery;

  private final Timeline timeline;
  private final int maxOld;
  private final NavigableMap<Long, Snapshot> byTick = new TreeMap<>();
  private final ArrayDeque<Snapshot> spares = new ArrayDeque<>();

  States(Timeline timeline, int checkEvery, int ticksPerSecond) {
    this.timeline = timeline;
    this.checkEvery = checkEvery;
    maxOld = 2 + Math.max(Settings.MAX_TICKS_AHEAD, MAX_OLD_SECONDS * ticksPerSecond) / checkEvery;
  }

  boolean isCheckpoint(long tick) {
    return tick % checkEvery == 0;
  }

  @Nullable Snapshot at(long tick) {
    return byTick.get(tick);
  }

  /** Returns the first checkpoint from a tick on that is still here, given that there is one. */
  long checkpointFrom(long tick) {
    return requireNonNull(byTick.ceilingKey(tick));
  }

  void save(long tick) {
    if (!byTick.containsKey(tick)) {
      byTick.put(tick, timeline.save(spares.poll()));
    }
  }

  /** Takes out the states from a tick on. They stay valid until they are {@link #recycle}d. */
  Map<Long, Snapshot> takeFrom(long tick) {
    Map<Long, Snapshot> taken = new TreeMap<>(byTick.tailMap(tick, true));
    byTick.tailMap(tick, true).clear();
    return taken;
  }

  void recycle(Map<Long, Snapshot> taken) {
    spares.addAll(taken.values());
  }

  /** Drops what no rollback can reach, but for the checkpoints from {@code wanted} on. */
  void forget(long confirmed, long wanted) {
    NavigableMap<Long, Snapshot> old = byTick.headMap(confirmed, false);
    for (long tick : new ArrayList<>(old.keySet())) {
      if (tick < wanted || !isCheckpoint(tick)) {
        spares.add(old.remove(tick));
      }
    }
    while (old.size() > maxOld) {
      old.remove(old.higherKey(old.firstKey()));
    }
    while (spares.size() > MAX_SPARES) {
      spares.remove();
    }
  }
}

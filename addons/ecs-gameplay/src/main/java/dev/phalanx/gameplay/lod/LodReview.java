package dev.phalanx.gameplay.lod;

import dev.phalanx.Chunk;
import dev.phalanx.Commands;
import dev.phalanx.Locals;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Transient;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives each entity its level. It flushes before the turns are dealt, so an entity has one cohort
 * for all the rest of a tick.
 */
@Processor(group = LodUpdate.class, flushAfter = true)
@Transient
final class LodReview {
  // Filled before the parallel method, which only reads it.
  @Concurrent private final List<LodPosition> viewers = new ArrayList<>();

  // Only the serial method uses it.
  @Concurrent private final Caps caps = new Caps();

  @Execute
  void findViewers(ViewersQuery query) {
    viewers.clear();
    query.forEach(
        viewer -> {
          LodPosition position = viewer.position().get();
          if (!Float.isFinite(position.x() + position.y() + position.z())) {
            throw LevelRequests.misplaced(viewer.entity(), position);
          }
          viewers.add(position);
        });
  }

  @ForEachChunk(parallel = true, chunkFilter = "isReviewed")
  void measure(
      Chunk chunk,
      LodPositionColumns positions,
      LodCohort cohort,
      LodSettings settings,
      LevelRequests requests) {
    requests.gather(chunk, positions, viewers, cohort, settings);
  }

  boolean isReviewed(LodSettings settings, LodClock clock) {
    return settings.isReviewDue(clock);
  }

  @Execute
  void move(Locals<LevelRequests> requests, LodSettings settings, Commands commands) {
    caps.enforce(requests, settings);
    for (LevelRequests some : requests) {
      some.grant(settings, commands);
    }
  }
}

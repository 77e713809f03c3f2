package dev.phalanx.gameplay.lod;

import dev.phalanx.Chunk;
import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Local;
import java.util.Arrays;
import java.util.List;

/** The entities whose level may change in a review, each with the level that it asks for. */
final class LevelRequests implements Local {
  private static final LodLevel[] LEVELS = LodLevel.values();
  private static final byte NO_LEVEL = -1;

  long[] entities = new long[0];
  float[] distancesSquared = new float[0];
  byte[] levels = new byte[0];
  int size;

  private byte[] heldLevels = new byte[0];
  private float[] nearest = new float[0];

  @Override
  public void reset() {
    size = 0;
  }

  void gather(
      Chunk chunk,
      LodPositionColumns positions,
      List<LodPosition> viewers,
      LodCohort cohort,
      LodSettings settings) {
    int rows = chunk.size();
    if (nearest.length < rows) {
      nearest = new float[rows + rows / 2];
    }
    Arrays.fill(nearest, 0, rows, Float.POSITIVE_INFINITY);
    for (int i = 0; i < viewers.size(); i++) {
      approach(nearest, rows, positions, viewers.get(i));
    }

    LodLevel current = cohort.period() == 0 ? LodLevel.MINIMAL : cohort.level();
    // Newcomers, and entities restored from a world with other periods, need a cohort in any case.
    byte held = cohort.period() == settings.period(current) ? (byte) current.ordinal() : NO_LEVEL;
    int safe = settings.cap(current) == LodSettings.NO_CAP ? held : NO_LEVEL;
    float high = settings.reachSquared(LodLevel.HIGH, current);
    float medium = settings.reachSquared(LodLevel.MEDIUM, current);
    float low = settings.reachSquared(LodLevel.LOW, current);
    // Most rows keep a level that has no cap, and are passed over by these two bounds.
    float keptAbove = safe <= 0 ? -1 : settings.reachSquared(LEVELS[safe - 1], current);
    float keptUpTo =
        safe == NO_LEVEL
            ? -1
            : current == LodLevel.MINIMAL
                ? Float.POSITIVE_INFINITY
                : settings.reachSquared(current, current);
    float[] distances = nearest;
    for (int row = 0; row < rows; row++) {
      float distance = distances[row];
      if (!(distance > keptAbove && distance <= keptUpTo)) {
        if (Float.isNaN(distance)) {
          throw misplaced(
              chunk.entity(row),
              new LodPosition(positions.x(row), positions.y(row), positions.z(row)));
        }
        int level = distance <= high ? 0 : distance <= medium ? 1 : distance <= low ? 2 : 3;
        add(chunk.entity(row), distance, (byte) level, held);
      }
    }
  }

  /** Moves the entities that end up with another level than they hold. */
  void grant(LodSettings settings, Commands commands) {
    for (int i = 0; i < size; i++) {
      if (levels[i] != heldLevels[i]) {
        commands.set(entities[i], LodCohort.of(entities[i], LEVELS[levels[i]], settings));
      }
    }
  }

  static IllegalStateException misplaced(long entity, LodPosition position) {
    return new IllegalStateException(
        "Entity "
            + Entities.toString(entity)
            + " is at "
            + position
            + ". Give it finite coordinates.");
  }

  private static void approach(
      float[] nearest, int rows, LodPositionColumns positions, LodPosition viewer) {
    float x = viewer.x();
    float y = viewer.y();
    float z = viewer.z();
    for (int row = 0; row < rows; row++) {
      float dx = positions.x(row) - x;
      float dy = positions.y(row) - y;
      float dz = positions.z(row) - z;
      nearest[row] = Math.min(nearest[row], dx * dx + dy * dy + dz * dz);
    }
  }

  private void add(long entity, float distanceSquared, byte level, byte held) {
    if (size == entities.length) {
      int capacity = Math.max(16, 2 * size);
      entities = Arrays.copyOf(entities, capacity);
      distancesSquared = Arrays.copyOf(distancesSquared, capacity);
      levels = Arrays.copyOf(levels, capacity);
      heldLevels = Arrays.copyOf(heldLevels, capacity);
    }
    entities[size] = entity;
    distancesSquared[size] = distanceSquared;
    levels[size] = level;
    heldLevels[size++] = held;
  }
}

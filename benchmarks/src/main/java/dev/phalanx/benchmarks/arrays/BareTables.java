package dev.phalanx.benchmarks.arrays;

import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Inputs;
import dev.phalanx.benchmarks.trial.Trial;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The least work that any storage with dense rows does to change one entity at a time: two fixed
 * tables, holes filled from the end, and no checks, chunks, types or generations. It shows how much
 * of a structural row is the row moves themselves.
 */
public final class BareTables {
  private final int[] rowOf;
  private final Table plain;
  private final Table healthy;
  private final float[] health;

  private BareTables(int entities) {
    rowOf = IntStream.range(0, entities).toArray();
    plain = new Table(entities);
    healthy = new Table(entities);
    health = new float[entities];
  }

  public static Trial addRemove(int entities) {
    BareTables tables = new BareTables(entities);
    tables.plain.size = entities;
    return new TwoWayTrial(tables::addHealth, tables::removeHealth, tables::digest);
  }

  public static Trial spawnDestroy(int entities) {
    BareTables tables = new BareTables(entities);
    return new TwoWayTrial(tables::spawnDefaults, tables::destroyEach, tables::digest);
  }

  private void addHealth() {
    for (int entity = 0; entity < rowOf.length; entity++) {
      int row = rowOf[entity];
      health[healthy.size] = Inputs.FULL_HEALTH;
      plain.copy(row, healthy, healthy.size++);
      plain.closeHole(row);
    }
  }

  private void removeHealth() {
    for (int entity = 0; entity < rowOf.length; entity++) {
      int row = rowOf[entity];
      healthy.copy(row, plain, plain.size++);
      health[row] = health[healthy.size - 1];
      healthy.closeHole(row);
    }
  }

  private void spawnDefaults() {
    Block block = plain.block;
    for (float[] field : List.of(block.x, block.y, block.z, block.vx, block.vy, block.vz)) {
      Arrays.fill(field, 0);
    }
    for (int entity = 0; entity < rowOf.length; entity++) {
      plain.entities[entity] = entity;
      rowOf[entity] = entity;
    }
    plain.size = rowOf.length;
  }

  private void destroyEach() {
    for (int entity = 0; entity < rowOf.length; entity++) {
      plain.closeHole(rowOf[entity]);
    }
  }

  private long digest() {
    return plain.digest(new float[rowOf.length]) + healthy.digest(health);
  }

  private final class Table {
    final Block block;
    final int[] entities;
    int size;

    Table(int capacity) {
      block = new Block(0, capacity);
      entities = IntStream.range(0, capacity).toArray();
    }

    void copy(int row, Table to, int toRow) {
      to.block.x[toRow] = block.x[row];
      to.block.y[toRow] = block.y[row];
      to.block.z[toRow] = block.z[row];
      to.block.vx[toRow] = block.vx[row];
      to.block.vy[toRow] = block.vy[row];
      to.block.vz[toRow] = block.vz[row];
      to.entities[toRow] = entities[row];
      rowOf[entities[row]] = toRow;
    }

    void closeHole(int row) {
      if (row != --size) {
        copy(size, this, row);
      }
    }

    long digest(float[] healths) {
      return IntStream.range(0, size)
          .mapToLong(
              row ->
                  Digest.of(
                      block.x[row],
                      block.y[row],
                      block.z[row],
                      block.vx[row],
                      block.vy[row],
                      block.vz[row],
                      healths[row]))
          .sum();
    }
  }
}

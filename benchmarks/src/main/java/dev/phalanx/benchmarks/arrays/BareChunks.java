package dev.phalanx.benchmarks.arrays;

import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Inputs;
import dev.phalanx.benchmarks.trial.Trial;
import java.util.Arrays;
import java.util.List;

/**
 * The least work of changing one entity at a time in chunks of any fields: {@link BareTables} with
 * its rows in chunks, and its fields in a loop. It has no checks, types, generations or observers,
 * and its chunks are made in advance.
 */
public final class BareChunks {
  private static final int ROW_BITS = 12;
  private static final int ROW_MASK = Inputs.CHUNK_ROWS - 1;
  private static final int BODY_FIELDS = 6;

  private final int[] positionOf;
  private final Table plain;
  private final Table healthy;

  private BareChunks(int entities) {
    positionOf = new int[entities];
    plain = new Table(entities, BODY_FIELDS);
    healthy = new Table(entities, BODY_FIELDS + 1);
  }

  public static Trial addRemove(int entities) {
    BareChunks chunks = new BareChunks(entities);
    chunks.spawnBodies();
    return new TwoWayTrial(chunks::addHealth, chunks::removeHealth, chunks::digest);
  }

  public static Trial spawnDestroy(int entities) {
    BareChunks chunks = new BareChunks(entities);
    return new TwoWayTrial(chunks::spawnDefaults, chunks::destroyEach, chunks::digest);
  }

  private void spawnBodies() {
    Block start = new Block(0, positionOf.length);
    List<float[]> fields = List.of(start.x, start.y, start.z, start.vx, start.vy, start.vz);
    for (int entity = 0; entity < positionOf.length; entity++) {
      for (int field = 0; field < BODY_FIELDS; field++) {
        plain.fields[entity >> ROW_BITS][field][entity & ROW_MASK] = fields.get(field)[entity];
      }
      plain.place(entity, plain.size++);
    }
  }

  private void addHealth() {
    for (int entity = 0; entity < positionOf.length; entity++) {
      int end = healthy.size;
      healthy.fields[end >> ROW_BITS][BODY_FIELDS][end & ROW_MASK] = Inputs.FULL_HEALTH;
      plain.move(entity, healthy);
    }
  }

  private void removeHealth() {
    for (int entity = 0; entity < positionOf.length; entity++) {
      healthy.move(entity, plain);
    }
  }

  private void spawnDefaults() {
    for (float[][] chunk : plain.fields) {
      for (float[] field : chunk) {
        Arrays.fill(field, 0);
      }
    }
    for (int entity = 0; entity < positionOf.length; entity++) {
      plain.place(entity, entity);
    }
    plain.size = positionOf.length;
  }

  private void destroyEach() {
    for (int entity = 0; entity < positionOf.length; entity++) {
      plain.destroy(entity);
    }
  }

  private long digest() {
    return plain.digest() + healthy.digest();
  }

  private final class Table {
    /** By chunk, field and row. */
    final float[][][] fields;

    final int[][] entities;
    int size;

    Table(int capacity, int fieldCount) {
      int chunks = capacity / Inputs.CHUNK_ROWS + 1;
      fields = new float[chunks][fieldCount][Inputs.CHUNK_ROWS];
      entities = new int[chunks][Inputs.CHUNK_ROWS];
    }

    void move(int entity, Table to) {
      int hole = positionOf[entity];
      int last = --size;
      int end = to.size++;
      float[][] source = fields[hole >> ROW_BITS];
      float[][] filler = fields[last >> ROW_BITS];
      float[][] target = to.fields[end >> ROW_BITS];
      for (int field = 0; field < source.length; field++) {
        if (field < target.length) {
          target[field][end & ROW_MASK] = source[field][hole & ROW_MASK];
        }
        source[field][hole & ROW_MASK] = filler[field][last & ROW_MASK];
      }
      place(entities[last >> ROW_BITS][last & ROW_MASK], hole);
      to.place(entity, end);
    }

    void destroy(int entity) {
      int hole = positionOf[entity];
      int last = --size;
      float[][] source = fields[hole >> ROW_BITS];
      float[][] filler = fields[last >> ROW_BITS];
      for (int field = 0; field < source.length; field++) {
        source[field][hole & ROW_MASK] = filler[field][last & ROW_MASK];
      }
      place(entities[last >> ROW_BITS][last & ROW_MASK], hole);
    }

    void place(int entity, int position) {
      entities[position >> ROW_BITS][position & ROW_MASK] = entity;
      positionOf[entity] = position;
    }

    long digest() {
      long digest = 0;
      for (int position = 0; position < size; position++) {
        float[] values = new float[BODY_FIELDS + 1];
        float[][] chunk = fields[position >> ROW_BITS];
        for (int field = 0; field < chunk.length; field++) {
          values[field] = chunk[field][position & ROW_MASK];
        }
        digest += Digest.of(values);
      }
      return digest;
    }
  }
}

package dev.phalanx.tests.storage.model;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.Entities;
import dev.phalanx.EntityQuery;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.storage.model.Catalog.Sort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Does each random operation both to a world and to a plain map. */
final class Mirror {
  private static final int CHUNK_ROWS = 4096;
  private static final int CROWDED = 3 * CHUNK_ROWS;

  private final Catalog catalog;
  private final World world;
  private final List<EntityQuery> queries;
  private final Random random;
  private final Map<Long, Map<Integer, Object>> model = new LinkedHashMap<>();
  private final List<Long> everSpawned = new ArrayList<>();
  private final Set<Long> distinct = new HashSet<>();

  Mirror(Catalog catalog, World world, Random random) {
    this.catalog = catalog;
    this.world = world;
    this.random = random;
    queries = catalog.queries(world);
  }

  /** Fills an archetype to within two rows of a chunk's end. */
  void spawnCrowd() {
    Map<Integer, Object> parts = someParts();
    Template.Builder template = Template.builder();
    parts.values().forEach(template::with);
    int count = CHUNK_ROWS * (1 + random.nextInt(2)) + random.nextInt(5) - 2;
    for (long entity : world.spawnMany(template.build(), count)) {
      Map<Integer, Object> own = new HashMap<>(parts);
      born(entity, own);
      // Rows that differ show a copy to the wrong place.
      parts.keySet().stream()
          .filter(type -> Sort.of(type) != Sort.SHARED)
          .forEach(type -> overwrite(entity, type));
    }
  }

  void changeMany() {
    int index = random.nextInt(queries.size());
    EntityQuery query = queries.get(index);
    List<Long> matching = matching(index);
    int type = someType();
    switch (model.size() > CROWDED ? 0 : random.nextInt(8)) {
      case 0 -> {
        world.destroyAll(query);
        matching.forEach(model::remove);
      }
      case 1, 2 -> {
        world.removeAll(query, catalog.type(type));
        matching.forEach(entity -> model.get(entity).remove(type));
      }
      case 3, 4 -> spawnCrowd();
      default -> {
        Object part = catalog.part(type, random.nextInt());
        world.addAll(query, part);
        matching.forEach(entity -> model.get(entity).put(type, part));
      }
    }
  }

  void changeOne() {
    // The newest entities sit at the ends of chunks, so they are picked more often.
    int reach = random.nextBoolean() ? everSpawned.size() : Math.min(everSpawned.size(), 8);
    long entity = everSpawned.get(everSpawned.size() - 1 - random.nextInt(reach));
    Map<Integer, Object> parts = model.get(entity);
    int type = someType();
    switch (parts == null ? 0 : random.nextInt(7)) {
      case 0 -> {
        Map<Integer, Object> fresh = someParts();
        born(world.spawn(fresh.values().toArray()), fresh);
      }
      case 1 -> {
        world.destroy(entity);
        model.remove(entity);
      }
      case 2, 3 -> {
        world.remove(entity, catalog.type(type));
        parts.remove(type);
      }
      case 4 -> parts.keySet().forEach(present -> overwrite(entity, present));
      default -> {
        parts.put(type, catalog.part(type, random.nextInt()));
        world.add(entity, parts.get(type));
      }
    }
  }

  void compare() {
    assertWhole(world);
    assertThat(world.count()).isEqualTo(model.size());
    assertThat(
            everSpawned.stream()
                .filter(entity -> world.isAlive(entity) != model.containsKey(entity))
                .toList())
        .isEmpty();
    int[] counts = new int[Catalog.TYPES];
    model.forEach(
        (entity, parts) ->
            parts.forEach(
                (type, part) -> {
                  counts[type]++;
                  Class<?> javaType = catalog.type(type);
                  if (!world.has(entity, javaType)
                      || (Sort.of(type).hasValue() && !world.get(entity, javaType).equals(part))) {
                    throw new AssertionError(Entities.toString(entity) + " should have " + part);
                  }
                }));
    // With the counts equal, no entity has a type that it should not.
    assertThat(
            IntStream.range(0, Catalog.TYPES)
                .map(type -> world.count(catalog.type(type)))
                .toArray())
        .isEqualTo(counts);
    for (int i = 0; i < queries.size(); i++) {
      assertThat(Arrays.stream(queries.get(i).entities()).sorted().toArray())
          .isEqualTo(matching(i).stream().mapToLong(entity -> entity).sorted().toArray());
    }
  }

  private List<Long> matching(int query) {
    return model.entrySet().stream()
        .filter(entry -> Catalog.QUESTIONS.get(query).matches(entry.getValue().keySet()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private void overwrite(long entity, int type) {
    if (Sort.of(type).hasValue()) {
      Object value = catalog.part(type, random.nextInt());
      world.set(entity, value);
      model.get(entity).put(type, value);
    }
  }

  private void born(long entity, Map<Integer, Object> parts) {
    if (!distinct.add(entity)) {
      throw new AssertionError(Entities.toString(entity) + " was given out twice");
    }
    everSpawned.add(entity);
    model.put(entity, parts);
  }

  private Map<Integer, Object> someParts() {
    Map<Integer, Object> parts = new HashMap<>();
    for (int i = random.nextInt(6); i > 0; i--) {
      int type = someType();
      parts.put(type, catalog.part(type, random.nextInt()));
    }
    return parts;
  }

  private int someType() {
    return random.nextInt(5) == 0
        ? random.nextInt(Catalog.TYPES)
        : Catalog.POPULAR.get(random.nextInt(Catalog.POPULAR.size()));
  }
}

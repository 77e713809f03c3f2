package dev.phalanx.debugger.api;

import dev.phalanx.Entities;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.debugger.http.Parameters;
import dev.phalanx.debugger.http.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A sample of the entities that pass the page's filter, as points by two of their fields. */
final class EntityMap {
  private static final int POINTS = 3000;

  private EntityMap() {}

  static Json points(Scene scene, Parameters parameters) {
    if (parameters.text("x").isEmpty() || parameters.text("y").isEmpty()) {
      return new Json().put("total", 0).put("points", List.of());
    }
    FieldOf x = axis(scene, parameters.text("x"));
    FieldOf y = axis(scene, parameters.text("y"));
    FieldOf colour =
        parameters.text("colour").isEmpty() ? null : scene.names().field(parameters.text("colour"));
    long[] found =
        Search.find(scene, parameters, List.of(x.type().javaType(), y.type().javaType()));
    long[] chosen =
        chosen(scene, parameters.text("id"))
            .filter(entity -> has(scene, entity, x) && has(scene, entity, y))
            .toArray();
    return new Json()
        .put("total", found.length)
        .put("points", points(scene, sample(found), x, y, colour))
        .put("chosen", points(scene, chosen, x, y, colour));
  }

  /** Goes by slot, so that the sample stays much the same from step to step. */
  private static long[] sample(long[] entities) {
    double share = (double) POINTS / entities.length;
    // Multiples of the golden ratio spread evenly, whatever pattern the slots have.
    double ratio = (Math.sqrt(5) - 1) / 2;
    return LongStream.of(entities)
        .filter(entity -> (int) entity * ratio - Math.floor((int) entity * ratio) < share)
        .limit(POINTS)
        .toArray();
  }

  private static LongStream chosen(Scene scene, String id) {
    try {
      return LongStream.of(Parsing.entity(scene, id)).filter(scene.world()::isAlive);
    } catch (Refusal toldInItsPanel) {
      return LongStream.empty();
    }
  }

  private static List<List<@Nullable Object>> points(
      Scene scene, long[] entities, FieldOf x, FieldOf y, @Nullable FieldOf colour) {
    @Nullable Object[] xs = scene.values(x, entities);
    @Nullable Object[] ys = scene.values(y, entities);
    Map<Long, String> labels = colour == null ? Map.of() : labels(scene, entities, colour);
    List<List<@Nullable Object>> points = new ArrayList<>(entities.length);
    for (int i = 0; i < entities.length; i++) {
      points.add(
          Arrays.asList(Entities.toString(entities[i]), xs[i], ys[i], labels.get(entities[i])));
    }
    return points;
  }

  private static Map<Long, String> labels(Scene scene, long[] entities, FieldOf of) {
    long[] holders = LongStream.of(entities).filter(entity -> has(scene, entity, of)).toArray();
    @Nullable Object[] values = scene.values(of, holders);
    Map<Long, String> labels = new HashMap<>();
    for (int i = 0; i < holders.length; i++) {
      labels.put(holders[i], Texts.of(of.field(), values[i]));
    }
    return labels;
  }

  private static boolean has(Scene scene, long entity, FieldOf of) {
    return scene.world().has(entity, of.type().javaType());
  }

  private static FieldOf axis(Scene scene, String path) {
    FieldOf axis = scene.names().field(path);
    if (!axis.field().isNumber()) {
      throw Refusal.badRequest(path + " is not a number, so it cannot be an axis.");
    }
    return axis;
  }
}

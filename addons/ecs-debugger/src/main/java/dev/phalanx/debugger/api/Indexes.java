package dev.phalanx.debugger.api;

import dev.phalanx.debugger.http.Json;
import dev.phalanx.inspect.QueryInfo;
import dev.phalanx.inspect.SpaceInfo;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the indexes hold. It is counted from the fields, since asking an index would build one that
 * the game has not needed yet.
 */
final class Indexes {
  private static final int KEYS = 8;

  private Indexes() {}

  static Json of(Scene scene, Collection<SpaceInfo> spaces) {
    return new Json()
        .put(
            "fields",
            scene.names().fields().stream()
                .filter(of -> of.field().isIndexed() && scene.has(of))
                .map(of -> keys(scene, of))
                .toList())
        .put("spaces", spaces.stream().map(space -> describe(scene, space)).toList());
  }

  private static Json keys(Scene scene, FieldOf of) {
    @Nullable Object[] values = scene.values(of, scene.holders(of));
    Map<Optional<Object>, Integer> counts = new LinkedHashMap<>();
    for (Object value : values) {
      counts.merge(Optional.ofNullable(value), 1, Integer::sum);
    }
    return new Json()
        .put("path", of.path())
        .put("entities", values.length)
        .put("distinct", counts.size())
        .put(
            "keys",
            counts.entrySet().stream()
                .sorted(Collections.reverseOrder(Map.Entry.comparingByValue()))
                .limit(KEYS)
                .map(
                    key ->
                        new Json()
                            .put("text", Texts.orNull(of.field(), key.getKey().orElse(null)))
                            .put("entities", key.getValue()))
                .toList());
  }

  private static Json describe(Scene scene, SpaceInfo space) {
    Names names = scene.names();
    QueryInfo query = space.query();
    return new Json()
        .put("name", names.of(space.javaType()))
        .put("query", Schedule.describe(query, names))
        .put("position", names.of(space.position()))
        .put("axes", space.axes())
        .put("cell", space.cell())
        .put("entities", scene.inspector().query(query.all(), query.any(), query.none()).count());
  }
}

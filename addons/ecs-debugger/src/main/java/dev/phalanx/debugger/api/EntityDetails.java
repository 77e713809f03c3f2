package dev.phalanx.debugger.api;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.debugger.http.Parameters;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.QueryInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One entity: its values, its family, and why each query passes it by. */
final class EntityDetails {
  private final World world;
  private final Names names;
  private final Schedule schedule;

  EntityDetails(World world, Names names, Schedule schedule) {
    this.world = world;
    this.names = names;
    this.schedule = schedule;
  }

  Json of(Parameters parameters) {
    long entity = Values.entity(parameters.text("id").strip());
    Json details =
        new Json().put("id", Entities.toString(entity)).put("alive", world.isAlive(entity));
    if (!world.isAlive(entity)) {
      return details;
    }
    long[] children = world.children(entity);
    Page page = Page.of(parameters.count("childPage"), children.length);
    return details
        .put(
            "types", names.typesOf(world, entity).stream().map(type -> part(entity, type)).toList())
        .put("parent", Entities.toString(world.parent(entity)))
        .put(
            "children",
            page.with(
                Arrays.stream(children, page.from(), page.to())
                    .mapToObj(Entities::toString)
                    .toList()))
        .put(
            "mismatches",
            schedule.queries().stream().map(query -> mismatches(entity, query)).toList());
  }

  private Json part(long entity, TypeInfo type) {
    Map<String, @Nullable Object> values = world.inspect().valuesOf(entity, type.javaType());
    List<Json> fields = new ArrayList<>();
    for (FieldInfo field : type.fields()) {
      Object value = values.get(field.name());
      fields.add(
          new Json()
              .put("text", Values.text(field, value))
              .put("editable", Edits.canSet(type) && Values.canParse(field, value)));
    }
    return new Json().put("name", names.of(type.javaType())).put("fields", fields);
  }

  private List<String> mismatches(long entity, QueryInfo query) {
    Predicate<Class<?>> has = type -> world.has(entity, type);
    List<String> reasons = new ArrayList<>();
    addReason(reasons, "lacks ", query.all().stream().filter(has.negate()).toList());
    if (query.any().stream().noneMatch(has)) {
      addReason(reasons, "needs one of ", query.any());
    }
    addReason(reasons, "is excluded by ", query.none().stream().filter(has).toList());
    addReason(
        reasons,
        "is disabled by ",
        names.disabling().stream().filter(has).filter(tag -> schedule.hides(query, tag)).toList());
    return reasons;
  }

  private void addReason(List<String> reasons, String words, List<Class<?>> types) {
    if (!types.isEmpty()) {
      reasons.add(words + String.join(", ", names.of(types)));
    }
  }
}

package dev.phalanx.debugger.api;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.debugger.http.Parameters;
import dev.phalanx.debugger.http.Refusal;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.QueryInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The entities that pass the page's filter, as a page of a list or as a sample on a map. */
final class EntitySearch {
  private static final int MAP_POINTS = 3000;
  private static final int MAX_COLUMN_TYPES = 6;

  private final World world;
  private final Inspector inspector;
  private final Names names;

  EntitySearch(World world, Names names) {
    this.world = world;
    inspector = world.inspect();
    this.names = names;
  }

  Json page(Parameters parameters) {
    QueryInfo query = query(parameters, List.of());
    List<TypeInfo> columns =
        query.all().stream()
            .map(inspector::type)
            .filter(type -> !type.fields().isEmpty())
            .limit(MAX_COLUMN_TYPES)
            .toList();
    Page page = Page.of(parameters.count("page"), query.count());
    List<Json> rows = new ArrayList<>();
    for (long entity : query.page(page.from(), page.to() - page.from())) {
      rows.add(
          new Json()
              .put("id", Entities.toString(entity))
              .put("types", columns.isEmpty() ? typesOf(entity) : List.of())
              .put(
                  "values",
                  columns.stream().map(type -> Values.texts(inspector, entity, type)).toList()));
    }
    return page.with(rows)
        .put("columns", columns.stream().map(type -> names.of(type.javaType())).toList());
  }

  Json map(Parameters parameters) {
    if (parameters.text("x").isEmpty() || parameters.text("y").isEmpty()) {
      return new Json().put("total", 0).put("points", List.of());
    }
    Names.FieldOf x = axis(parameters.text("x"));
    Names.FieldOf y = axis(parameters.text("y"));
    Names.FieldOf colour =
        parameters.text("colour").isEmpty() ? null : names.field(parameters.text("colour"));
    QueryInfo query = query(parameters, List.of(x.type().javaType(), y.type().javaType()));
    List<List<@Nullable Object>> points = new ArrayList<>();
    for (long entity : query.sample(MAP_POINTS)) {
      Map<String, @Nullable Object> ofX = inspector.valuesOf(entity, x.type().javaType());
      Map<String, @Nullable Object> ofY =
          y.type().equals(x.type()) ? ofX : inspector.valuesOf(entity, y.type().javaType());
      points.add(
          Arrays.asList(
              Entities.toString(entity),
              ofX.get(x.field().name()),
              ofY.get(y.field().name()),
              colour == null ? null : textOrNull(entity, colour)));
    }
    return new Json().put("total", query.count()).put("points", points);
  }

  private @Nullable String textOrNull(long entity, Names.FieldOf of) {
    Class<?> type = of.type().javaType();
    return world.has(entity, type)
        ? Values.text(of.field(), inspector.valuesOf(entity, type).get(of.field().name()))
        : null;
  }

  private List<String> typesOf(long entity) {
    return names.of(
        names.typesOf(world, entity).stream().<Class<?>>map(TypeInfo::javaType).toList());
  }

  private Names.FieldOf axis(String name) {
    Names.FieldOf axis = names.field(name);
    if (!Values.isNumeric(axis.field())) {
      throw Refusal.badRequest(name + " is not a number, so it cannot be an axis.");
    }
    return axis;
  }

  private QueryInfo query(Parameters parameters, List<Class<?>> alsoRequired) {
    List<Class<?>> all = new ArrayList<>(names.classes(parameters.list("all")));
    all.addAll(alsoRequired);
    return inspector.query(
        all, names.classes(parameters.list("any")), names.classes(parameters.list("none")));
  }
}

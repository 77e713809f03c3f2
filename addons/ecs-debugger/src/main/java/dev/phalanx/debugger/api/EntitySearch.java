package dev.phalanx.debugger.api;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.debugger.http.Parameters;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.List;

/** The entities that pass the page's filter, as a page of a list. */
final class EntitySearch {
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
    Matches matches = matches(parameters, List.of());
    List<TypeInfo> columns =
        names.classes(parameters.list("all")).stream()
            .map(inspector::type)
            .filter(type -> !type.fields().isEmpty())
            .limit(MAX_COLUMN_TYPES)
            .toList();
    Page page = Page.of(parameters.count("page"), matches.count());
    List<Json> rows = new ArrayList<>();
    for (long entity : matches.page(page.from(), page.to())) {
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

  private List<String> typesOf(long entity) {
    return names.of(
        names.typesOf(world, entity).stream().<Class<?>>map(TypeInfo::javaType).toList());
  }

  /** Returns the page's filter, narrowed to the entities that have some more types. */
  Matches matches(Parameters parameters, List<Class<?>> alsoRequired) {
    List<Class<?>> all = new ArrayList<>(names.classes(parameters.list("all")));
    all.addAll(alsoRequired);
    return new Matches(
        inspector,
        names.disabling(),
        all,
        names.classes(parameters.list("any")),
        names.classes(parameters.list("none")));
  }
}

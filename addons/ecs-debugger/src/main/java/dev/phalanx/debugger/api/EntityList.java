package dev.phalanx.debugger.api;

import dev.phalanx.Entities;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.debugger.http.Parameters;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The entities that pass the page's filter, as a page of a list. */
final class EntityList {
  private static final int MAX_COLUMN_TYPES = 6;

  private EntityList() {}

  static Json page(Scene scene, Parameters parameters) {
    Names names = scene.names();
    long[] found = Search.find(scene, parameters, List.of());
    List<TypeInfo> columns =
        names.of(Search.required(names, parameters)).stream()
            .map(names::type)
            .filter(type -> !type.fields().isEmpty())
            .limit(MAX_COLUMN_TYPES)
            .toList();
    Page page = Page.of(parameters.count("page"), found.length);
    List<Json> rows = new ArrayList<>();
    for (long entity : Arrays.copyOfRange(found, page.from(), page.to())) {
      rows.add(
          new Json()
              .put("id", Entities.toString(entity))
              .put("types", columns.isEmpty() ? namesOf(names, scene.typesOf(entity)) : List.of())
              .put("values", columns.stream().map(type -> scene.texts(type, entity)).toList()));
    }
    return page.with(rows).put("columns", namesOf(names, columns));
  }

  private static List<String> namesOf(Names names, List<TypeInfo> types) {
    return types.stream().map(type -> names.of(type.javaType())).toList();
  }
}

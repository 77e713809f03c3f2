package dev.phalanx.debugger.api;

import dev.phalanx.Entities;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.debugger.http.Parameters;
import dev.phalanx.inspect.ArchetypeInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The archetypes, largest first, and the sparse types, which are in none of them. */
final class Archetypes {
  private Archetypes() {}

  static Json page(Scene scene, Parameters parameters) {
    List<ArchetypeInfo> all = new ArrayList<>(scene.inspector().archetypes());
    all.sort(Comparator.comparingInt(ArchetypeInfo::count).reversed());
    Page page = Page.of(parameters.count("page"), all.size());
    return page.with(
            all.subList(page.from(), page.to()).stream()
                .map(archetype -> row(scene, archetype))
                .toList())
        .put("totals", sizes(all))
        .put(
            "sparse",
            scene.names().entityTypes().stream()
                .filter(TypeInfo::isSparse)
                .map(type -> row(scene, type))
                .toList());
  }

  private static Json row(Scene scene, TypeInfo sparse) {
    return new Json()
        .put("name", scene.names().of(sparse.javaType()))
        .put("entities", scene.holders(sparse).count());
  }

  private static Json row(Scene scene, ArchetypeInfo archetype) {
    Json shared = new Json();
    for (String name : scene.names().of(archetype.types())) {
      TypeInfo type = scene.names().type(name);
      if (type.kind() == TypeInfo.Kind.CONSTANT_SHARED
          || type.kind() == TypeInfo.Kind.MUTABLE_SHARED) {
        shared.put(name, scene.texts(type, archetype.firstEntity()));
      }
    }
    return sizes(List.of(archetype))
        .put("key", Long.toString(archetype.key()))
        .put("types", scene.names().of(archetype.types()))
        .put("shared", shared)
        .put("first", Entities.toString(archetype.firstEntity()));
  }

  private static Json sizes(List<ArchetypeInfo> archetypes) {
    return new Json()
        .put("entities", archetypes.stream().mapToLong(ArchetypeInfo::count).sum())
        .put("chunks", archetypes.stream().mapToLong(ArchetypeInfo::chunks).sum())
        .put("capacity", archetypes.stream().mapToLong(ArchetypeInfo::capacity).sum())
        .put("bytes", archetypes.stream().mapToLong(ArchetypeInfo::bytes).sum());
  }
}

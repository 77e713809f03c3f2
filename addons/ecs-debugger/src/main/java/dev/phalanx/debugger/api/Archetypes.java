package dev.phalanx.debugger.api;

import dev.phalanx.Entities;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.debugger.http.Parameters;
import dev.phalanx.inspect.ArchetypeInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The archetypes, largest first, and the sparse types, which are in none of them. */
final class Archetypes {
  private final Inspector inspector;
  private final Names names;

  Archetypes(Inspector inspector, Names names) {
    this.inspector = inspector;
    this.names = names;
  }

  Json page(Parameters parameters) {
    List<ArchetypeInfo> all = new ArrayList<>(inspector.archetypes());
    all.sort(Comparator.comparingInt(ArchetypeInfo::count).reversed());
    Page page = Page.of(parameters.count("page"), all.size());
    return page.with(all.subList(page.from(), page.to()).stream().map(this::row).toList())
        .put("totals", sizes(all))
        .put(
            "sparse",
            inspector.types().stream().filter(TypeInfo::isSparse).map(this::row).toList());
  }

  private Json row(TypeInfo sparse) {
    return new Json()
        .put("name", names.of(sparse.javaType()))
        .put("entities", inspector.query(List.of(sparse.javaType()), List.of(), List.of()).count());
  }

  private Json row(ArchetypeInfo archetype) {
    Json shared = new Json();
    for (Class<?> javaType : archetype.types()) {
      TypeInfo type = inspector.type(javaType);
      if (type.kind() == TypeInfo.Kind.CONSTANT_SHARED
          || type.kind() == TypeInfo.Kind.MUTABLE_SHARED) {
        shared.put(names.of(javaType), Values.texts(inspector, archetype.firstEntity(), type));
      }
    }
    return sizes(List.of(archetype))
        .put("types", names.of(archetype.types()))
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

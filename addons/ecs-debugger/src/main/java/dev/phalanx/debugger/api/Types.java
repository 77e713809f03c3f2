package dev.phalanx.debugger.api;

import dev.phalanx.debugger.http.Json;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.TypeInfo;
import java.util.Comparator;
import java.util.List;

/** The declared types, and how many entities have each. */
final class Types {
  private Types() {}

  static List<Json> describe(Inspector inspector, Names names) {
    return inspector.types().stream()
        .sorted(Comparator.comparing(type -> names.of(type.javaType())))
        .map(
            type ->
                new Json()
                    .put("name", names.of(type.javaType()))
                    .put("qualified", type.name())
                    .put("kind", type.kind().name())
                    .put("sparse", type.isSparse())
                    .put("disables", type.disables())
                    .put("presentation", type.isPresentation())
                    .put("fields", names.fieldsOf(type).stream().map(Types::describe).toList()))
        .toList();
  }

  static Json counts(Scene scene) {
    Json counts = new Json();
    for (TypeInfo type : scene.names().entityTypes()) {
      counts.put(scene.names().of(type.javaType()), scene.holders(type).count());
    }
    return new Json().put("counts", counts);
  }

  private static Json describe(FieldOf of) {
    FieldInfo field = of.field();
    return new Json()
        .put("name", field.name())
        .put("path", of.path())
        .put("type", field.isEntity() ? "entity" : field.typeName())
        .put("numeric", field.isNumber())
        .put("refers", of.holdsEntities())
        .put("constants", field.constants().stream().map(Enum::name).toList())
        .put("nullable", !field.javaType().isPrimitive())
        .put("transient", field.isTransient())
        .put("indexed", field.isIndexed())
        .put("onGone", field.onGone().name());
  }
}

package dev.phalanx.debugger.api;

import dev.phalanx.World;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.debugger.http.Refusal;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.GraphInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.MethodInfo;
import dev.phalanx.inspect.ProcessorInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What the page calls classes: the simple name, or the full one where two share that. */
final class Names {
  private final Inspector inspector;
  private final Map<Class<?>, String> names = new HashMap<>();
  private final Map<String, TypeInfo> entityTypes = new TreeMap<>();

  Names(Inspector inspector) {
    this.inspector = inspector;
    Set<Class<?>> classes = new HashSet<>();
    inspector.types().forEach(type -> classes.add(type.javaType()));
    for (GraphInfo graph : inspector.graphs()) {
      for (ProcessorInfo processor : graph.processors()) {
        classes.add(processor.javaType());
        for (MethodInfo method : processor.methods()) {
          classes.addAll(method.reads());
          classes.addAll(method.writes());
        }
      }
    }
    Map<String, Long> uses =
        classes.stream().collect(Collectors.groupingBy(this::simple, Collectors.counting()));
    for (Class<?> type : classes) {
      boolean isUnique = uses.getOrDefault(simple(type), 0L) == 1;
      names.put(type, isUnique ? simple(type) : qualified(type));
    }
    for (TypeInfo type : inspector.types()) {
      if (type.kind() != TypeInfo.Kind.SIGNAL) {
        entityTypes.put(of(type.javaType()), type);
      }
    }
  }

  String of(Class<?> type) {
    return names.getOrDefault(type, simple(type));
  }

  List<String> of(List<Class<?>> types) {
    return types.stream().map(this::of).toList();
  }

  String qualified(Class<?> type) {
    return inspector.nameOf(type);
  }

  /** Returns a living entity's types, in the order of these names. */
  List<TypeInfo> typesOf(World world, long entity) {
    return entityTypes.values().stream()
        .filter(type -> world.has(entity, type.javaType()))
        .toList();
  }

  /** Returns the tags that work as {@code Disabled} does. */
  List<Class<?>> disabling() {
    return entityTypes.values().stream()
        .filter(TypeInfo::disables)
        .<Class<?>>map(TypeInfo::javaType)
        .toList();
  }

  TypeInfo type(String name) {
    TypeInfo type = entityTypes.get(name);
    if (type == null) {
      throw Refusal.badRequest("This world has no fragment or tag \"" + name + "\".");
    }
    return type;
  }

  List<Class<?>> classes(List<String> typeNames) {
    return typeNames.stream().<Class<?>>map(name -> type(name).javaType()).toList();
  }

  /** Finds a field that is written as {@code Type:path}. */
  FieldOf field(String name) {
    String[] halves = name.split(":", 2);
    TypeInfo type = type(halves[0]);
    return type.fields().stream()
        .filter(field -> halves.length == 2 && field.name().equals(halves[1]))
        .map(field -> new FieldOf(type, field))
        .findFirst()
        .orElseThrow(() -> Refusal.badRequest("There is no field \"" + name + "\"."));
  }

  List<Json> describeTypes() {
    return entityTypes.values().stream()
        .map(
            type ->
                new Json()
                    .put("name", of(type.javaType()))
                    .put("qualified", type.name())
                    .put("kind", type.kind().name())
                    .put("sparse", type.isSparse())
                    .put("fields", type.fields().stream().map(Names::describe).toList()))
        .toList();
  }

  private String simple(Class<?> type) {
    String name = qualified(type);
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static Json describe(FieldInfo field) {
    return new Json()
        .put("name", field.name())
        .put("type", field.isEntity() ? "entity" : field.typeName())
        .put("numeric", field.isNumber())
        .put("indexed", field.isIndexed())
        .put("onGone", field.onGone().name());
  }

  /** A field with its type. */
  record FieldOf(TypeInfo type, FieldInfo field) {}
}

package dev.phalanx.debugger.api;

import dev.phalanx.debugger.http.Refusal;
import dev.phalanx.inspect.GraphInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.MethodInfo;
import dev.phalanx.inspect.ProcessorInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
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
  private final Map<String, FieldOf> fields = new LinkedHashMap<>();
  private final Map<String, Class<?>> switches = new TreeMap<>();

  Names(Inspector inspector) {
    this.inspector = inspector;
    Set<Class<?>> switchable = new HashSet<>();
    Set<Class<?>> classes = new HashSet<>();
    inspector.types().forEach(type -> classes.add(type.javaType()));
    for (GraphInfo graph : inspector.graphs()) {
      for (ProcessorInfo processor : graph.processors()) {
        switchable.add(processor.javaType());
        switchable.addAll(processor.groups());
        for (MethodInfo method : processor.methods()) {
          classes.addAll(method.reads());
          classes.addAll(method.writes());
          method.spaces().forEach(space -> classes.add(space.javaType()));
        }
      }
    }
    classes.addAll(switchable);
    Map<String, Long> uses =
        classes.stream().collect(Collectors.groupingBy(this::simple, Collectors.counting()));
    for (Class<?> type : classes) {
      boolean isUnique = uses.getOrDefault(simple(type), 0L) == 1;
      names.put(type, isUnique ? simple(type) : qualified(type));
    }
    switchable.forEach(type -> switches.put(of(type), type));
    for (TypeInfo type : inspector.types()) {
      if (type.kind() != TypeInfo.Kind.SIGNAL) {
        entityTypes.put(of(type.javaType()), type);
      }
    }
    entityTypes.values().forEach(type -> fieldsOf(type).forEach(of -> fields.put(of.path(), of)));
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

  /** Returns the types that entities can have, by name. */
  Collection<TypeInfo> entityTypes() {
    return entityTypes.values();
  }

  /** Returns all their fields. */
  Collection<FieldOf> fields() {
    return fields.values();
  }

  List<FieldOf> fieldsOf(TypeInfo type) {
    return type.fields().stream()
        .map(field -> new FieldOf(type, field, of(type.javaType()) + ":" + field.name()))
        .toList();
  }

  /** Returns the processors and groups. */
  Collection<Class<?>> switches() {
    return switches.values();
  }

  TypeInfo type(String name) {
    return find(entityTypes, name, "fragment or tag");
  }

  List<Class<?>> classes(List<String> typeNames) {
    return typeNames.stream().<Class<?>>map(name -> type(name).javaType()).toList();
  }

  FieldOf field(String path) {
    return find(fields, path, "field");
  }

  Class<?> processorOrGroup(String name) {
    return find(switches, name, "processor or group");
  }

  private static <T> T find(Map<String, T> known, String name, String sort) {
    T found = known.get(name);
    if (found == null) {
      throw Refusal.badRequest("This world has no " + sort + " \"" + name + "\".");
    }
    return found;
  }

  private String simple(Class<?> type) {
    String name = qualified(type);
    return name.substring(name.lastIndexOf('.') + 1);
  }
}

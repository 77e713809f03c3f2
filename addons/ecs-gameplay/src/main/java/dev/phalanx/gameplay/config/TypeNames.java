package dev.phalanx.gameplay.config;

import static java.util.stream.Collectors.toList;

import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What files may call the declared types: any ending of a qualified name that fits only one. A
 * present name goes before a former one.
 */
final class TypeNames {
  private final Map<String, Set<TypeInfo>> present = new TreeMap<>();
  private final Map<String, Set<TypeInfo>> former = new TreeMap<>();
  private final List<TypeInfo> types;

  TypeNames(List<TypeInfo> declared) {
    types = declared.stream().filter(type -> type.kind() != TypeInfo.Kind.SIGNAL).collect(toList());
    for (TypeInfo type : types) {
      index(present, type.name(), type);
      type.formerNames().forEach(name -> index(former, name, type));
    }
  }

  static boolean isTag(TypeInfo type) {
    return type.kind() == TypeInfo.Kind.TAG || type.kind() == TypeInfo.Kind.SPARSE_TAG;
  }

  List<TypeInfo> types() {
    return types;
  }

  /** Returns the types that a name fits. */
  Set<TypeInfo> matching(String name) {
    return present.getOrDefault(name, former.getOrDefault(name, Set.of()));
  }

  TypeInfo find(String name, Location at, boolean tag) {
    Set<TypeInfo> found = matching(name);
    if (found.isEmpty()) {
      List<String> known =
          types.stream().filter(type -> isTag(type) == tag).map(this::shortest).collect(toList());
      throw at.fault(Names.unknown(tag ? "tag" : "fragment", name, known));
    }
    if (found.size() > 1) {
      throw at.fault(
          Names.quote(name)
              + " fits several types. Write one of "
              + found.stream().map(this::shortest).collect(toList())
              + ".");
    }
    TypeInfo type = found.iterator().next();
    if (isTag(type) != tag) {
      throw at.fault(
          name
              + (tag
                  ? " is not a tag. Put it under \"fragments\"."
                  : " is a tag. Put it under \"tags\"."));
    }
    return type;
  }

  String shortest(TypeInfo type) {
    return namesOf(type).stream().findFirst().orElse(type.name());
  }

  /** Returns all that names a type: the shortest first, and former names last. */
  List<String> namesOf(TypeInfo type) {
    return Stream.concat(Stream.of(type.name()), type.formerNames().stream())
        .flatMap(name -> endings(name).stream())
        .filter(name -> matching(name).equals(Set.of(type)))
        .distinct()
        .collect(toList());
  }

  private static void index(Map<String, Set<TypeInfo>> index, String name, TypeInfo type) {
    endings(name)
        .forEach(
            ending -> index.computeIfAbsent(ending, absent -> new LinkedHashSet<>()).add(type));
  }

  static List<String> endings(String name) {
    List<String> endings = new ArrayList<>();
    for (int dot = name.lastIndexOf('.'); dot >= 0; dot = name.lastIndexOf('.', dot - 1)) {
      endings.add(name.substring(dot + 1));
    }
    endings.add(name);
    return endings;
  }
}

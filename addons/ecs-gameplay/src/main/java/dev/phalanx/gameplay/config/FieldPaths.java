package dev.phalanx.gameplay.config;

import static java.util.stream.Collectors.toList;

import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A type's flattened fields, seen as the nested maps that files write. */
final class FieldPaths {
  private final String typeName;
  private final List<FieldInfo> fields;
  private final Map<String, FieldInfo> byPath = new LinkedHashMap<>();

  FieldPaths(TypeInfo type) {
    typeName = type.simpleName();
    // A chunk's value belongs to no entity.
    fields = type.kind() == TypeInfo.Kind.CHUNK ? List.of() : type.fields();
    fields.forEach(field -> byPath.put(field.name(), field));
    fields.forEach(field -> field.formerNames().forEach(path -> byPath.putIfAbsent(path, field)));
  }

  /** Returns the field at a present or former path. */
  @Nullable FieldInfo at(String path) {
    return byPath.get(path);
  }

  /** Returns the keys of the map at a prefix, such as "" or "location.". */
  List<String> keysBelow(String prefix, boolean formerToo) {
    return (formerToo ? byPath.keySet().stream() : fields.stream().map(FieldInfo::name))
        .filter(path -> path.startsWith(prefix))
        .map(path -> path.substring(prefix.length()).replaceFirst("\\..*", ""))
        .distinct()
        .collect(toList());
  }

  /** Returns the values that a node gives, by their present paths. */
  Map<String, @Nullable Object> read(Node node) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    read(node.asMap(typeName), "", values, new HashMap<>());
    return values;
  }

  private void read(
      Collection<Node.Entry> entries,
      String prefix,
      Map<String, @Nullable Object> values,
      Map<String, Location> seen) {
    for (Node.Entry entry : entries) {
      String path = prefix + entry.key();
      FieldInfo field = at(path);
      boolean isRecord = field == null || entry.value() instanceof Node.Mapping;
      if (isRecord && !keysBelow(path + ".", true).isEmpty()) {
        read(entry.value().asMap(typeName + "." + path), path + ".", values, seen);
      } else if (field == null) {
        throw entry
            .at()
            .fault(
                Names.unknown(
                    typeName + " field",
                    path,
                    keysBelow(prefix, false).stream().map(prefix::concat).collect(toList())));
      } else {
        Location earlier = seen.put(field.name(), entry.at());
        if (earlier != null) {
          throw entry.at().fault("The field " + Names.twice(field.name(), earlier));
        }
        values.put(field.name(), FieldTypes.read(field, entry, typeName + "." + field.name()));
      }
    }
  }
}

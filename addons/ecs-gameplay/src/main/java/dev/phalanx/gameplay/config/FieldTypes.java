package dev.phalanx.gameplay.config;

import static java.util.stream.Collectors.toList;

import dev.phalanx.inspect.FieldInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * How a file gives a field: as a single value, or as a list or map of such values and of records.
 */
final class FieldTypes {
  private FieldTypes() {}

  /** Returns null for a field that a file cannot give. */
  static @Nullable ValueType<?> of(FieldInfo field) {
    ValueType<?> type = withoutNull(field);
    if (type == null || field.javaType().isPrimitive()) {
      return type;
    }
    return new ValueType<@Nullable Object>(
        (node, subject) -> meansNull(node, field) ? null : type.read(node, subject),
        Map.of("anyOf", List.of(type.schema(), Map.of("type", "null"))));
  }

  /** Reads a field, or says why a file cannot give it. */
  static @Nullable Object read(FieldInfo field, Node.Entry entry, String subject) {
    ValueType<?> type = of(field);
    if (type == null) {
      boolean listsEntities = field.parts().stream().anyMatch(FieldInfo::isEntity);
      String holds =
          listsEntities ? "entities" : field.isEntity() ? "an entity" : "a " + field.typeName();
      throw entry
          .at()
          .fault(subject + " holds " + holds + ", which a file cannot give. Set it in code.");
    }
    return type.read(entry.value(), subject);
  }

  /** Returns a value that shares no collection with this one. */
  static @Nullable Object copy(FieldInfo field, @Nullable Object value) {
    if (value == null || field.form() == FieldInfo.Form.SINGLE) {
      return value;
    }
    List<@Nullable Object> items = new ArrayList<>();
    field
        .split(value)
        .forEach(
            item -> items.add(copy(field.parts().get(items.size() % field.parts().size()), item)));
    return field.join(items);
  }

  private static @Nullable ValueType<?> withoutNull(FieldInfo field) {
    if (field.javaType().isEnum()) {
      return ValueType.constantOf(field.constants(), field.formerConstants());
    }
    return switch (field.form()) {
      case SINGLE -> field.isEntity() ? null : ValueType.of(field.javaType());
      case LIST, SET -> list(field);
      case MAP -> map(field);
      case RECORD -> record(field);
    };
  }

  private static @Nullable ValueType<?> list(FieldInfo field) {
    ValueType<?> element = of(field.parts().get(0));
    if (element == null) {
      return null;
    }
    return new ValueType<>(
        (node, subject) -> {
          List<@Nullable Object> items = new ArrayList<>();
          Map<@Nullable Object, Node> seen = new HashMap<>();
          for (Node item : withinLimit(node.asList(subject), node, subject)) {
            String place = subject + "[" + items.size() + "]";
            Object value = element.read(item, place);
            if (value == null && !holdsNull(field)) {
              throw item.mismatch(
                  place, "a value, since " + field.typeName() + " cannot hold null");
            } else if (field.form() == FieldInfo.Form.SET) {
              checkNew(seen, value, item, place);
            }
            items.add(value);
          }
          return node.at().attempt(subject, () -> field.join(items));
        },
        Map.of(
            "type",
            "array",
            "items",
            element.schema(),
            "maxItems",
            Limits.ITEMS,
            "uniqueItems",
            field.form() == FieldInfo.Form.SET));
  }

  private static @Nullable ValueType<?> map(FieldInfo field) {
    FieldInfo keyPart = field.parts().get(0);
    ValueType<?> key = keyPart.form() == FieldInfo.Form.SINGLE ? withoutNull(keyPart) : null;
    ValueType<?> value = of(field.parts().get(1));
    if (key == null || value == null) {
      return null;
    }
    // JSON has quotes around every key, even a number.
    boolean isPlain = !"string".equals(key.schema().get("type"));
    return new ValueType<>(
        (node, subject) -> {
          List<@Nullable Object> items = new ArrayList<>();
          Map<@Nullable Object, Node> seen = new HashMap<>();
          for (Node.Entry entry : withinLimit(node.asMap(subject), node, subject)) {
            Node written = new Node.Scalar(entry.at(), entry.key(), isPlain);
            Object read = key.read(written, subject + " key");
            checkNew(seen, read, written, subject + " key");
            items.add(read);
            items.add(value.read(entry.value(), subject + "." + Names.shorten(entry.key())));
          }
          return node.at().attempt(subject, () -> field.join(items));
        },
        Map.of(
            "type",
            "object",
            "propertyNames",
            keyPart.javaType().isEnum() || !isPlain ? key.schema() : true,
            "additionalProperties",
            value.schema(),
            "maxProperties",
            Limits.ITEMS));
  }

  private static ValueType<?> record(FieldInfo field) {
    Map<String, FieldInfo> byName = new HashMap<>();
    field.parts().forEach(part -> part.formerNames().forEach(former -> byName.put(former, part)));
    field.parts().forEach(part -> byName.put(part.name(), part));
    Map<String, Object> schemas = new HashMap<>();
    byName.forEach((name, part) -> schemas.put(name, schemaOf(part)));
    return new ValueType<>(
        (node, subject) -> {
          @Nullable Object[] components = new Object[field.parts().size()];
          Map<FieldInfo, Location> seen = new HashMap<>();
          for (Node.Entry entry : node.asMap(subject)) {
            FieldInfo part = byName.get(entry.key());
            if (part == null) {
              throw entry
                  .at()
                  .fault(
                      Names.unknown(
                          field.typeName() + " field",
                          entry.key(),
                          field.parts().stream().map(FieldInfo::name).collect(toList())));
            }
            Location earlier = seen.put(part, entry.at());
            if (earlier != null) {
              throw entry.at().fault("The field " + Names.twice(part.name(), earlier));
            }
            components[field.parts().indexOf(part)] =
                read(part, entry, subject + "." + part.name());
          }
          return node.at().attempt(subject, () -> field.join(Arrays.asList(components)));
        },
        Map.of("type", "object", "properties", schemas, "additionalProperties", false));
  }

  /** Returns a JSON Schema, which is false for a field that a file cannot give. */
  static Object schemaOf(FieldInfo field) {
    ValueType<?> type = of(field);
    return type == null ? false : type.schema();
  }

  /** Two spellings, such as 1 and 0x1, may be one value. */
  private static void checkNew(
      Map<@Nullable Object, Node> seen, @Nullable Object value, Node node, String subject) {
    Node earlier = seen.put(value, node);
    if (earlier != null) {
      throw node.at()
          .fault(
              subject
                  + " is "
                  + node.describe()
                  + ", which repeats "
                  + earlier.describe()
                  + " at "
                  + earlier.at()
                  + ". Keep one.");
    }
  }

  private static boolean holdsNull(FieldInfo field) {
    Class<?> type = field.javaType();
    return type != ArrayDeque.class
        && type != EnumSet.class
        && !SortedSet.class.isAssignableFrom(type);
  }

  private static <T> Collection<T> withinLimit(Collection<T> items, Node node, String subject) {
    if (items.size() > Limits.ITEMS) {
      throw node.at()
          .fault(
              subject
                  + " has "
                  + items.size()
                  + " elements, and the limit is "
                  + Limits.ITEMS
                  + ". Fill it in code.");
    }
    return items;
  }

  /** An empty value is more likely a slip, and an enum may have a constant called NULL. */
  private static boolean meansNull(Node node, FieldInfo field) {
    return node instanceof Node.Scalar scalar
        && scalar.isNull()
        && !scalar.text().isEmpty()
        && (scalar.text().equals("null")
            || field.constants().stream()
                .noneMatch(constant -> constant.name().equalsIgnoreCase(scalar.text())));
  }
}

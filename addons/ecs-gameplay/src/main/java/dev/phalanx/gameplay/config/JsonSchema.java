package dev.phalanx.gameplay.config;

import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.TypeInfo;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Describes a vocabulary's files as a JSON Schema. */
final class JsonSchema {
  private static final Map<String, Object> TEXT = ValueType.TEXT.schema();

  // No type can have this name.
  private static final String CONFIG_DEFINITION = "entity-config";
  private static final Map<String, Object> CONFIG =
      Map.of("$ref", "#/definitions/" + CONFIG_DEFINITION);

  private JsonSchema() {}

  static String of(Vocabulary vocabulary) {
    Map<String, Object> keys = new TreeMap<>();
    keys.put("$schema", TEXT);
    keys.put("version", Map.of("const", Vocabulary.VERSION));
    keys.put("entities", Map.of("type", orNull("object"), "additionalProperties", CONFIG));
    if (!vocabulary.processors().isEmpty()) {
      Map<String, Object> switches = new TreeMap<>();
      // An editor reads YAML 1.2, in which these two words are text.
      Object onOrOff = Map.of("enum", List.of(true, false, "on", "off"));
      vocabulary
          .processors()
          .forEach((name, found) -> switches.put(name, found.size() == 1 ? onOrOff : false));
      keys.put(Vocabulary.PROCESSORS, mapOf(switches));
    }
    vocabulary.lists().forEach((name, form) -> keys.put(name, listOf(row(form))));
    Map<String, Object> file = mapOf(keys);
    file.put("$schema", "http://json-schema.org/draft-07/schema#");
    file.put("type", "object");
    file.put("required", List.of("version"));
    Map<String, Object> definitions = new TreeMap<>();
    for (TypeInfo type : vocabulary.types().types()) {
      if (!TypeNames.isTag(type)) {
        definitions.put(definitionOf(type, vocabulary), fields(new FieldPaths(type), ""));
      }
    }
    definitions.put(CONFIG_DEFINITION, config(vocabulary));
    file.put("definitions", definitions);
    return print(file);
  }

  private static Map<String, Object> config(Vocabulary vocabulary) {
    Map<String, Object> traits = new TreeMap<>();
    vocabulary.traits().forEach((name, form) -> traits.put(name, settings(form)));
    Map<String, Object> fragments = new TreeMap<>();
    Map<String, Object> otherSpellings = new TreeMap<>();
    List<String> tags = new ArrayList<>();
    for (TypeInfo type : vocabulary.types().types()) {
      List<String> names = vocabulary.types().namesOf(type);
      if (TypeNames.isTag(type)) {
        tags.addAll(names);
      } else {
        Object reference = Map.of("$ref", "#/definitions/" + definitionOf(type, vocabulary));
        fragments.put(vocabulary.types().shortest(type), reference);
        // Editors accept a pattern's names without offering them.
        names.stream().skip(1).forEach(name -> otherSpellings.put(exactly(name), reference));
      }
    }
    Map<String, Object> fragmentMap = mapOf(fragments);
    fragmentMap.put("patternProperties", otherSpellings);
    Map<String, Object> tagList = listOf(tags.isEmpty() ? false : Map.of("enum", tags));
    tagList.put("uniqueItems", true);
    return mapOf(
        Map.of(
            "parent",
            TEXT,
            "abstract",
            ValueType.BOOLEAN.schema(),
            "remove",
            listOf(TEXT),
            "traits",
            mapOf(traits),
            "fragments",
            fragmentMap,
            "tags",
            tagList,
            "children",
            listOf(Map.of("anyOf", List.of(TEXT, CONFIG)))));
  }

  private static Map<String, Object> fields(FieldPaths paths, String prefix) {
    Map<String, Object> present = new TreeMap<>();
    Map<String, Object> former = new TreeMap<>();
    List<String> presentKeys = paths.keysBelow(prefix, false);
    for (String key : paths.keysBelow(prefix, true)) {
      FieldInfo field = paths.at(prefix + key);
      Object schema =
          field == null ? fields(paths, prefix + key + ".") : FieldTypes.schemaOf(field);
      if (presentKeys.contains(key)) {
        present.put(key, schema);
      } else {
        former.put(exactly(key), schema);
      }
    }
    Map<String, Object> map = mapOf(present);
    if (!former.isEmpty()) {
      map.put("patternProperties", former);
    }
    return map;
  }

  /** Requires nothing, since a trait's settings may be inherited. */
  private static Map<String, Object> settings(Form<?> form) {
    Map<String, Object> keys = new TreeMap<>();
    form.settings.forEach((name, setting) -> keys.put(name, setting.type.schema()));
    return mapOf(keys);
  }

  private static Map<String, Object> row(Form<?> form) {
    Map<String, Object> row = settings(form);
    row.put("type", "object");
    row.put(
        "required",
        form.settings.values().stream()
            .filter(setting -> setting.fallback == null)
            .map(setting -> setting.name)
            .collect(toList()));
    return row;
  }

  /** A reference is a URI, so it keeps to ASCII. */
  private static String definitionOf(TypeInfo type, Vocabulary vocabulary) {
    return vocabulary
        .types()
        .shortest(type)
        .chars()
        .mapToObj(c -> c < 128 ? Character.toString(c) : "-" + c + "-")
        .collect(Collectors.joining());
  }

  private static String exactly(String name) {
    return "^" + name.replaceAll("[.$]", "\\\\$0") + "$";
  }

  private static Map<String, Object> mapOf(Map<String, Object> keys) {
    return new TreeMap<>(
        Map.of("type", orNull("object"), "properties", keys, "additionalProperties", false));
  }

  private static Map<String, Object> listOf(Object items) {
    return new TreeMap<>(Map.of("type", orNull("array"), "items", items));
  }

  private static List<String> orNull(String type) {
    return List.of(type, "null");
  }

  private static String print(Object schema) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
      out.setPrettyPrinter(
          new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
      write(out, schema);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }

  /** Sorts keys, so that the text is the same from run to run. */
  private static void write(JsonGenerator out, Object value) throws IOException {
    if (value instanceof Map<?, ?> map) {
      out.writeStartObject();
      for (Map.Entry<?, ?> entry : new TreeMap<>(map).entrySet()) {
        out.writeFieldName(entry.getKey().toString());
        write(out, entry.getValue());
      }
      out.writeEndObject();
    } else if (value instanceof List<?> list) {
      out.writeStartArray();
      for (Object item : list) {
        write(out, item);
      }
      out.writeEndArray();
    } else {
      out.writeObject(value);
    }
  }
}

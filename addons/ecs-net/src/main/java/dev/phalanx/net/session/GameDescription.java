package dev.phalanx.net.session;

import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.GraphInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.ProcessorInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What must be the same for two worlds to compute the same, as far as a schema shows. */
final class GameDescription {
  private GameDescription() {}

  static Map<String, String> of(Inspector inspector, TypeInfo input) {
    Map<String, String> description = new TreeMap<>();
    description.put("the input", input.name());
    for (TypeInfo type : inspector.types()) {
      description.put(type.name(), (type.isSparse() ? "sparse " : "") + words(type.kind()));
      List<FieldInfo> fields = type.isPresentation() ? List.of() : type.fields();
      fields.stream()
          .filter(field -> !field.isTransient())
          .forEach(field -> description.put(type.name() + "." + field.name(), describe(field)));
    }
    for (GraphInfo graph : inspector.graphs()) {
      String place = "first in " + graph.name();
      for (ProcessorInfo processor : graph.processors()) {
        if (!processor.isPresentation() && !processor.methods().isEmpty()) {
          String name = inspector.nameOf(processor.javaType());
          description.put(name + " (processor)", place);
          place = "after " + name;
        }
      }
    }
    return description;
  }

  private static String describe(FieldInfo field) {
    Stream<String> within =
        Stream.concat(
            field.constants().stream().map(Enum::name),
            field.parts().stream().map(GameDescription::describe));
    List<String> parts = within.collect(Collectors.toList());
    return (field.isEntity() ? "entity" : field.typeName()) + (parts.isEmpty() ? "" : " " + parts);
  }

  private static String words(TypeInfo.Kind kind) {
    return kind == TypeInfo.Kind.SPARSE_TAG
        ? "tag"
        : kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}

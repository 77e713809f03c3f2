package dev.phalanx.internal.schedule;

import static java.util.stream.Collectors.joining;

import dev.phalanx.internal.names.SourceName;
import dev.phalanx.spi.ProcessorMethod;
import java.util.List;
import java.util.stream.Stream;

/** Names a processor's methods in snapshots, where overloads must be told apart. */
final class SavedNames {
  private SavedNames() {}

  /**
   * Returns {@code on}, or for an overload {@code on(Hit)} or, if that is taken, {@code on(Hit)2}.
   */
  static String of(List<ProcessorMethod> methods, int index) {
    ProcessorMethod method = methods.get(index);
    if (methods.stream().filter(other -> other.name().equals(method.name())).count() == 1) {
      return method.name();
    }
    String name = withTypes(method);
    long earlier =
        methods.stream().limit(index).map(SavedNames::withTypes).filter(name::equals).count();
    return earlier == 0 ? name : name + (earlier + 1);
  }

  private static String withTypes(ProcessorMethod method) {
    return Stream.concat(Stream.of(method.subject()), method.changed().stream())
        .filter(type -> type != void.class)
        .map(SourceName::simple)
        .collect(joining(",", method.name() + "(", ")"));
  }
}

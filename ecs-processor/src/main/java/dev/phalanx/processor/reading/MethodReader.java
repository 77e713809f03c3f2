package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.MethodModel;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.model.Role;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Reads an annotated method of a processor. */
final class MethodReader {
  private static final Set<Parameter.Kind> CHUNK_FILTER_PARAMETERS =
      Set.of(
          Parameter.Kind.CHUNK_FRAGMENT,
          Parameter.Kind.SHARED,
          Parameter.Kind.SUBSYSTEM,
          Parameter.Kind.CHUNK,
          Parameter.Kind.TICK);

  private final Reading reading;

  MethodReader(Reading reading) {
    this.reading = reading;
  }

  /** The method annotations that a method has. */
  static List<MethodModel.Kind> kinds(ExecutableElement method) {
    if (method.getAnnotationMirrors().isEmpty()) {
      return List.of();
    }
    return Arrays.stream(MethodModel.Kind.values())
        .filter(kind -> Mirrors.has(method, kind.annotation()))
        .toList();
  }

  /** Reads a method that has some {@link #kinds}. Empty if any part of it cannot be read. */
  Optional<MethodModel> read(ExecutableElement method) {
    int setbacks = reading.setbacks();
    List<MethodModel.Kind> kinds = kinds(method);
    MethodModel.Kind kind = kinds.get(0);
    String name = method.getSimpleName().toString();
    if (kinds.size() > 1) {
      reading
          .at(method)
          .report(
              Code.TWO_ROLES,
              "%s() is both @%s and @%s. Keep one, and call it from a second method for the other.",
              name,
              kind.annotation(),
              kinds.get(1).annotation());
    } else if (method.getReturnType().getKind() != TypeKind.VOID) {
      reading
          .at(method)
          .report(
              Code.UNCALLABLE_METHOD,
              "%s() returns a value, which nothing would read. Make it void.",
              name);
    }
    checkCallable(method);
    if (reading.setbacks() > setbacks) {
      return Optional.empty();
    }
    Settings settings = new Settings(reading, method, kind.annotation());
    MethodModel model =
        new MethodModel(
            name,
            kind,
            parameters(method),
            settings.filter(),
            settings.parts("value").stream().findFirst(),
            settings.flag("parallel", false),
            settings.data(
                "changed",
                role -> role == Role.FRAGMENT || role == Role.CHUNK,
                "a fragment or chunk fragment"),
            settings.strings("chunkFilter").stream()
                .filter(test -> !test.isEmpty())
                .findFirst()
                .flatMap(test -> chunkFilter(test, method)));
    if (kind.isObserver() && model.observed().isEmpty() && reading.setbacks() == setbacks) {
      // The annotation lacks its value, which the compiler reports.
      reading.postpone();
    }
    return reading.setbacks() == setbacks ? Optional.of(model) : Optional.empty();
  }

  private void checkCallable(ExecutableElement method) {
    Site site = reading.at(method);
    if (Mirrors.is(method, Modifier.PRIVATE)) {
      site.report(
          Code.UNCALLABLE_METHOD,
          "%s() is private, so generated code cannot call it. Remove 'private'.",
          method.getSimpleName());
    } else if (!method.getTypeParameters().isEmpty()) {
      site.report(
          Code.UNCALLABLE_METHOD,
          "%s() is generic, so its parameters do not say what it needs. Remove its type parameters.",
          method.getSimpleName());
    } else if (Mirrors.is(method, Modifier.STATIC)) {
      site.report(
          Code.UNCALLABLE_METHOD,
          "%s() is static, but each world calls its own instance of a processor. Remove 'static'.",
          method.getSimpleName());
    }
    if (Mirrors.has(method, "Write") || Mirrors.has(method, "IfPresent")) {
      site.report(
          Code.MISPLACED_ANNOTATION,
          "@Write and @IfPresent cannot go on %s(). Move the annotation to the parameter that it is about.",
          method.getSimpleName());
    }
  }

  private List<Parameter> parameters(ExecutableElement method) {
    List<Parameter> parameters = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      ParameterReader.read(reading, parameter, parameter.asType(), parameter)
          .ifPresent(parameters::add);
    }
    return parameters;
  }

  private Optional<MethodModel.ChunkFilter> chunkFilter(String name, ExecutableElement user) {
    List<ExecutableElement> candidates =
        ElementFilter.methodsIn(reading.type.getEnclosedElements()).stream()
            .filter(method -> method.getSimpleName().contentEquals(name))
            .toList();
    if (candidates.size() != 1) {
      reading
          .at(user)
          .report(
              Code.BAD_CHUNK_FILTER,
              "chunkFilter names %s(), but %s declares %s methods of that name. Declare exactly one, which returns boolean.",
              name,
              reading.name,
              candidates.size());
      return Optional.empty();
    }
    ExecutableElement test = candidates.get(0);
    if (test.getReturnType().getKind() != TypeKind.BOOLEAN) {
      reading
          .at(test)
          .report(
              Code.BAD_CHUNK_FILTER,
              "%s() is a chunk filter, so it must say whether to visit a chunk. Make it return boolean.",
              name);
    }
    checkCallable(test);
    List<Parameter> parameters = parameters(test);
    if (parameters.size() == test.getParameters().size()) {
      for (int i = 0; i < parameters.size(); i++) {
        if (parameters.get(i).writes()
            || !CHUNK_FILTER_PARAMETERS.contains(parameters.get(i).kind())) {
          reading
              .at(test.getParameters().get(i))
              .report(
                  Code.BAD_CHUNK_FILTER,
                  "Chunk filter %s() cannot take this parameter. Take only chunk fragments, shared fragments, subsystems, Chunk and Tick, without @Write.",
                  name);
        }
      }
    }
    return Optional.of(new MethodModel.ChunkFilter(name, parameters));
  }
}

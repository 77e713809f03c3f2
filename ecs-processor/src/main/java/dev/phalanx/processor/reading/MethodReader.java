package dev.phalanx.processor.reading;

import dev.phalanx.annotations.OnGone;
import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.MethodModel;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.reading.Members.Member;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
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

  private static final List<String> PARAMETER_ANNOTATIONS =
      List.of("Write", "IfPresent", "Parent", "EntityId");

  private final Reading reading;
  private final Members members;

  MethodReader(Reading reading, Members members) {
    this.reading = reading;
    this.members = members;
  }

  /** The methods that a type declares with some {@link #kinds}, as the compiler lists them. */
  static List<ExecutableElement> annotatedIn(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> !kinds(method).isEmpty() && !KotlinClass.isBridge(method))
        .toList();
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

  /** Returns the declaration whose annotations count: the nearest that has some {@link #kinds}. */
  static ExecutableElement annotated(Member member) {
    return kinds(member.called()).isEmpty() ? nearestAnnotated(member).get(0) : member.called();
  }

  private static List<ExecutableElement> nearestAnnotated(Member member) {
    return Members.nearest(
        member.declarations().stream().filter(method -> !kinds(method).isEmpty()).toList());
  }

  /** Reads a method that is {@link #annotated}. Empty if any part of it cannot be read. */
  Optional<MethodModel> read(Member member) {
    int setbacks = reading.setbacks();
    ExecutableElement method = annotated(member);
    Site site = members.at(method);
    List<MethodModel.Kind> kinds = kinds(method);
    MethodModel.Kind kind = kinds.get(0);
    String name = method.getSimpleName().toString();
    if (kinds.size() > 1) {
      site.report(
          Code.TWO_ROLES,
          "%s() is both @%s and @%s. Keep one, and call it from a second method for the other.",
          name,
          kind.annotation(),
          kinds.get(1).annotation());
    } else if (returnsValue(method)) {
      site.report(
          Code.UNCALLABLE_METHOD,
          "%s() returns a value, which nothing would read. Make it void.",
          name);
    }
    checkCallable(member.called());
    if (!method.equals(member.called())) {
      checkOverride(member, method);
    }
    if (reading.setbacks() > setbacks) {
      return Optional.empty();
    }
    Settings settings = new Settings(reading, method, kind.annotation(), site);
    MethodModel model =
        new MethodModel(
            name,
            kind,
            parameters(method),
            settings.filter(),
            settings.parts("value"),
            settings.flag("parallel", false),
            settings.data(
                "changed",
                role -> role == Role.FRAGMENT || role == Role.CHUNK || role == Role.CONSTANT_SHARED,
                "a fragment, a chunk fragment or a shared record"),
            settings.strings("chunkFilter").stream()
                .filter(test -> !test.isEmpty())
                .findFirst()
                .flatMap(test -> chunkFilter(test, site)));
    if (settings.isEmptyList("value")) {
      site.report(
          Code.MATCHES_NOTHING,
          "@%s method %s() observes nothing, so it would never run. List at least one type.",
          kind.annotation(),
          name);
    } else if (kind.observesTypes()
        && model.observed().isEmpty()
        && reading.setbacks() == setbacks) {
      // The annotation lacks its value, which the compiler reports.
      reading.postpone();
    }
    return reading.setbacks() == setbacks ? Optional.of(model) : Optional.empty();
  }

  /** Kapt says Object where it cannot infer the type of a body that uses generated classes. */
  private static boolean returnsValue(ExecutableElement method) {
    return method.getReturnType().getKind() != TypeKind.VOID
        && !(TypeNames.erasedName(method.getReturnType()).equals("java.lang.Object")
            && KotlinClass.of(Members.owner(method)).isPresent());
  }

  /** Checks an override that has no annotation, and so runs as the one that it overrides says. */
  private void checkOverride(Member member, ExecutableElement annotated) {
    ExecutableElement override = member.called();
    List<ExecutableElement> rivals = nearestAnnotated(member);
    if (rivals.size() > 1) {
      members
          .at(override)
          .report(
              Code.TWO_ROLES,
              "%s() is annotated in both %s and %s, which may disagree. Override it with an annotation of its own.",
              override.getSimpleName(),
              Mirrors.name(Members.owner(rivals.get(0))),
              Mirrors.name(Members.owner(rivals.get(1))));
    }
    for (int i = 0; i < override.getParameters().size(); i++) {
      for (String mark : PARAMETER_ANNOTATIONS) {
        if (Mirrors.has(override.getParameters().get(i), mark)
            && !Mirrors.has(annotated.getParameters().get(i), mark)) {
          members
              .at(override, i)
              .report(
                  Code.MISPLACED_ANNOTATION,
                  "@%s would have no effect, because %s() runs as %s declares it. Annotate the override with @%s.",
                  mark,
                  override.getSimpleName(),
                  Mirrors.name(Members.owner(annotated)),
                  kinds(annotated).get(0).annotation());
        }
      }
    }
  }

  private void checkCallable(ExecutableElement method) {
    Site site = members.at(method);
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
    } else if (!members.canCall(method)) {
      site.report(
          Code.UNCALLABLE_METHOD,
          "%s() is not public, so the code generated in another package cannot call it. Make it public.",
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
    List<? extends TypeMirror> types = members.typeOf(method).getParameterTypes();
    for (int i = 0; i < types.size(); i++) {
      VariableElement parameter = method.getParameters().get(i);
      if (IndexMarks.onGone(reading, parameter) != OnGone.KEEP) {
        members
            .at(method, i)
            .report(
                Code.MISPLACED_ANNOTATION,
                "onGone cannot go on the parameter '%s'. It is for an entity field of a @Fragment; remove it.",
                parameter.getSimpleName());
      }
      ParameterReader.read(
              reading,
              parameter.getSimpleName(),
              types.get(i),
              mark -> Mirrors.has(parameter, mark),
              members.at(method, i))
          .ifPresent(parameters::add);
    }
    return parameters;
  }

  private Optional<MethodModel.ChunkFilter> chunkFilter(String name, Site user) {
    List<ExecutableElement> named = members.named(name).stream().map(Member::called).toList();
    List<ExecutableElement> seen =
        named.stream().filter(method -> members.isOwn(method) || members.canCall(method)).toList();
    List<ExecutableElement> candidates = seen.isEmpty() ? named : seen;
    if (candidates.size() != 1) {
      user.report(
          Code.BAD_CHUNK_FILTER,
          "chunkFilter names %s(), but %s has %s methods of that name. Declare exactly one, which returns boolean.",
          name,
          reading.name,
          candidates.size());
      return Optional.empty();
    }
    ExecutableElement test = candidates.get(0);
    if (test.getReturnType().getKind() != TypeKind.BOOLEAN) {
      members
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
          members
              .at(test, i)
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

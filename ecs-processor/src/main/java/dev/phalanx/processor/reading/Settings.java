package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.EntityFilter;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The elements of one annotation on one of the user's elements. */
final class Settings {
  private final Reading reading;
  private final Site site;
  private final Optional<AnnotationMirror> mirror;

  /** Reads the Phalanx annotation with a simple name. If it is absent, all is at its default. */
  Settings(Reading reading, Element where, String annotation) {
    this(reading, where, annotation, reading.at(where));
  }

  Settings(Reading reading, Element where, String annotation, Site site) {
    this(
        reading,
        site,
        Mirrors.find(where.getAnnotationMirrors(), Mirrors.ANNOTATIONS + annotation));
  }

  private Settings(Reading reading, Site site, Optional<AnnotationMirror> mirror) {
    this.reading = reading;
    this.site = site;
    this.mirror = mirror;
  }

  boolean flag(String key, boolean byDefault) {
    return list(key, Boolean.class).stream().findFirst().orElse(byDefault);
  }

  Optional<Float> number(String key) {
    // An int constant is a float element's too.
    return list(key, Number.class).stream().findFirst().map(Number::floatValue);
  }

  /** Reads {@code every}, which is 0 if it is left out. */
  float interval() {
    Optional<Float> seconds = number("every");
    if (seconds.isPresent() && !(seconds.get() > 0 && Float.isFinite(seconds.get()))) {
      site.report(
          Code.BAD_INTERVAL,
          "%s has every = %s. Give a finite number of seconds above zero, such as 1f / 60, or leave it out to run in each tick.",
          reading.name,
          seconds.get());
    }
    return seconds.orElse(0f);
  }

  List<String> strings(String key) {
    List<String> strings = list(key, String.class);
    // This is how javac shows a constant that it has not found.
    if (strings.contains("<error>")) {
      reading.postpone();
      return List.of();
    }
    return strings;
  }

  <E extends Enum<E>> List<E> constants(String key, Class<E> type, List<E> byDefault) {
    if (written(key).isEmpty()) {
      return byDefault;
    }
    return list(key, VariableElement.class).stream()
        .map(constant -> Enum.valueOf(type, constant.getSimpleName().toString()))
        .toList();
  }

  List<Settings> nested(String key) {
    return list(key, AnnotationMirror.class).stream()
        .map(inner -> new Settings(reading, site, Optional.of(inner)))
        .toList();
  }

  /** Reads class literals of any types. */
  List<TypeMirror> literals(String key) {
    return list(key, TypeMirror.class).stream().filter(reading::resolves).toList();
  }

  /** Reads class literals, each of which must be a declaration with a fitting role. */
  List<Name> declarations(String key, Predicate<Role> fits, String expected) {
    return types(key, fits, expected).stream().map(Mirrors::name).toList();
  }

  private List<TypeElement> types(String key, Predicate<Role> fits, String expected) {
    List<TypeElement> types = new ArrayList<>();
    for (TypeMirror literal : list(key, TypeMirror.class)) {
      boolean meansNone =
          literal.getKind() == TypeKind.VOID && (key.equals("group") || key.equals("parent"));
      if (meansNone || !reading.resolves(literal)) {
        continue;
      }
      Optional<TypeElement> type = Mirrors.declared(literal);
      if (type.flatMap(Mirrors::role).filter(fits).isPresent()) {
        types.add(type.orElseThrow());
      } else {
        Object shown = type.isPresent() ? Mirrors.name(type.get()) : literal;
        site.report(
            Code.WRONG_REFERENCE,
            "%s in '%s' is not %s. Annotate it as one, or take it out.",
            shown,
            key,
            expected);
      }
    }
    return types;
  }

  List<Name> ordered(String key) {
    return declarations(key, Role::isOrdered, "a processor or group");
  }

  Optional<Name> group(String key) {
    return declarations(key, Role.GROUP::equals, "a @Group interface").stream().findFirst();
  }

  /** Reads class literals of data types, and records their use. */
  List<Name> data(String key, Predicate<Role> fits, String expected) {
    List<Name> names = new ArrayList<>();
    for (TypeElement type : types(key, fits, expected)) {
      Name name = Mirrors.name(type);
      if (!names.contains(name) && reading.use(name, site).isPresent()) {
        reading.checkNameable(type, site);
        names.add(name);
      }
    }
    return names;
  }

  List<Name> parts(String key) {
    return data(key, Role::isPart, "a fragment, tag, shared fragment or chunk fragment");
  }

  /** Whether an element is written as an empty list. */
  boolean isEmptyList(String key) {
    return written(key).filter(List::isEmpty).isPresent();
  }

  EntityFilter filter() {
    return new EntityFilter(parts("all"), parts("any"), parts("none"));
  }

  private Optional<List<Object>> written(String key) {
    return mirror.flatMap(annotation -> Mirrors.written(annotation, key));
  }

  /** A value of another class is one that the compiler has not resolved. */
  private <T> List<T> list(String key, Class<T> type) {
    List<Object> values = written(key).orElse(List.of());
    if (!values.stream().allMatch(type::isInstance)) {
      reading.postpone();
    }
    return values.stream().filter(type::isInstance).map(type::cast).toList();
  }
}

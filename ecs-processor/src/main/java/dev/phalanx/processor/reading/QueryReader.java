package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.EntityFilter;
import dev.phalanx.processor.model.Header;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.reading.Members.Member;
import dev.phalanx.processor.validation.FilterRules;
import dev.phalanx.processor.validation.SpatialRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads a named query. */
final class QueryReader {

  private final Reading reading;
  private final Members members;
  private final Set<String> nestedNames;
  private final List<Declaration.Getter> getters = new ArrayList<>();
  private final List<Site> sites = new ArrayList<>();

  private boolean clashesWithRow;

  QueryReader(Reading reading) {
    this.reading = reading;
    members = new Members(reading);
    nestedNames =
        Mirrors.has(reading.type, "Spatial")
            ? Set.of("Row", "Columns", "Near")
            : Set.of("Row", "Columns");
  }

  Declaration.Query read(Header header) {
    TypeElement type = reading.type;
    EntityFilter declared = new Settings(reading, type, "Query").filter();
    reading.checkNotHidden(reading.name, nestedNames, reading.at(type));
    if (type.getKind() == ElementKind.INTERFACE) {
      methods().forEach(this::method);
    }
    List<Parameter> values = getters.stream().map(Declaration.Getter::value).toList();
    Optional<Declaration.Spatial> spatial = SpatialReader.read(reading);
    for (int i = 0; spatial.isPresent() && i < getters.size(); i++) {
      SpatialRules.checkGetter(reading.name, getters.get(i).name(), sites.get(i));
    }
    EntityFilter filter =
        declared.requiring(
            Stream.concat(
                values.stream().filter(Parameter::filters).map(Parameter::target),
                spatial.map(Declaration.Spatial::position).stream()));
    FilterRules.checkAccessors(values, sites, declared, reading.uses(), reading.name.display());
    FilterRules.checkSatisfiable(filter, reading.name.display(), reading.at(type));
    boolean isImplementable =
        type.getKind() == ElementKind.INTERFACE
            && !Mirrors.is(type, Modifier.SEALED)
            && !clashesWithRow;
    return new Declaration.Query(
        isImplementable ? header : header.unnameable(),
        filter,
        getters,
        spatial,
        names(member -> member.getKind() != ElementKind.METHOD),
        reading.uses());
  }

  private Set<String> names(Predicate<Element> isWanted) {
    return members.ancestry.stream()
        .flatMap(type -> type.getEnclosedElements().stream())
        .filter(isWanted)
        .map(member -> member.getSimpleName().toString())
        .collect(Collectors.toSet());
  }

  /** Its own methods in source order, then the rest by name, as every compiler can list them. */
  private Stream<Member> methods() {
    return Stream.concat(
            ElementFilter.methodsIn(reading.type.getEnclosedElements()).stream().map(members::of),
            members.names().stream().sorted().flatMap(name -> members.named(name).stream()))
        .distinct();
  }

  private void method(Member member) {
    // Several are left if unrelated interfaces declare it. The row implements them all at once.
    List<ExecutableElement> nearest = Members.nearest(member.declarations());
    ExecutableElement method = nearest.get(0);
    String name = method.getSimpleName().toString();
    if (Mirrors.is(method, Modifier.STATIC)
        || Mirrors.is(method, Modifier.PRIVATE)
        || isOfEveryObject(method)) {
      return;
    }
    Site site = members.at(method);
    boolean isAbstract = nearest.stream().allMatch(one -> Mirrors.is(one, Modifier.ABSTRACT));
    boolean takesNothing = method.getParameters().isEmpty();
    if (takesNothing && name.equals("entity")) {
      if (method.getReturnType().getKind() != TypeKind.LONG
          || !method.getTypeParameters().isEmpty()) {
        clash(site, name, "the row's own, which returns a long");
      }
    } else if (takesNothing && (name.equals("finalize") || (name.equals("clone") && !isAbstract))) {
      clash(site, name, "the protected method of Object");
    } else if (isAbstract && (!takesNothing || !method.getTypeParameters().isEmpty())) {
      site.report(
          Code.BAD_QUERY_METHOD,
          "%s() of query %s has parameters. Remove them, or make it a default method.",
          name,
          reading.name);
    } else if (isAbstract) {
      getter(name, nearest, site);
    }
  }

  static boolean isOfEveryObject(ExecutableElement method) {
    List<String> parameters =
        method.getParameters().stream().map(p -> TypeNames.erasedName(p.asType())).toList();
    return switch (method.getSimpleName().toString()) {
      case "toString", "hashCode" -> parameters.isEmpty();
      case "equals" -> parameters.equals(List.of("java.lang.Object"));
      default -> false;
    };
  }

  private void clash(Site site, String name, String other) {
    clashesWithRow = true;
    site.report(
        Code.BAD_QUERY_METHOD,
        "%s() of query %s collides with %s. Rename it.",
        name,
        reading.name,
        other);
  }

  /** Reads a getter that keeps the promises of all its declarations. */
  private void getter(String name, List<ExecutableElement> declarations, Site site) {
    List<TypeMirror> types =
        declarations.stream().map(one -> members.typeOf(one).getReturnType()).toList();
    if (!types.stream().allMatch(reading::resolves)) {
      return;
    }
    TypeMirror type = types.get(0);
    if (type.getKind().isPrimitive() || type.getKind() == TypeKind.VOID) {
      wrongType(name, site);
      return;
    }
    for (TypeMirror other : types) {
      type =
          other.getKind() == TypeKind.DECLARED && reading.types.isSubtype(other, type)
              ? other
              : type;
    }
    Predicate<String> has =
        mark ->
            mark.equals("IfPresent")
                ? declarations.stream().allMatch(one -> Mirrors.has(one, mark))
                : declarations.stream().anyMatch(one -> Mirrors.has(one, mark));
    ParameterReader.read(reading, name, type, has, site).ifPresent(value -> add(name, value, site));
  }

  private void add(String name, Parameter value, Site site) {
    if (!value.kind().isOwnData() || value.kind() == Parameter.Kind.COLUMNS) {
      wrongType(name, site);
      return;
    }
    if (value.kind() != Parameter.Kind.ROW) {
      reading.checkNotHidden(value.target(), nestedNames, site);
    }
    Name returned =
        value.kind() == Parameter.Kind.ROW
            ? value.target().generated(value.writes() ? "Ref" : "View")
            : value.target();
    reading.checkNotHidden(returned, names(TypeElement.class::isInstance), site);
    getters.add(new Declaration.Getter(name, value));
    sites.add(site);
  }

  private void wrongType(String name, Site site) {
    site.report(
        Code.BAD_QUERY_METHOD,
        "%s() of query %s is not about one entity's data. Make it return a view, a ref, a shared fragment or a chunk fragment.",
        name,
        reading.name);
  }
}

package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.EntityFilter;
import dev.phalanx.processor.model.Header;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.validation.FilterRules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads a named query. */
final class QueryReader {
  private static final Set<String> NESTED_NAMES = Set.of("Row", "Columns");

  private final Reading reading;
  private final List<Declaration.Getter> getters = new ArrayList<>();
  private final List<Site> sites = new ArrayList<>();

  private boolean redefinesEntity;

  QueryReader(Reading reading) {
    this.reading = reading;
  }

  Declaration.Query read(Header header) {
    TypeElement type = reading.type;
    EntityFilter declared = new Settings(reading, type, "Query").filter();
    reading.checkNotHidden(reading.name, NESTED_NAMES, type);
    if (type.getKind() == ElementKind.INTERFACE) {
      Map<String, ExecutableElement> methods = new LinkedHashMap<>();
      collect(type, methods);
      methods.values().stream()
          .filter(method -> Mirrors.is(method, Modifier.ABSTRACT))
          .forEach(this::getter);
    }
    List<Parameter> values = getters.stream().map(Declaration.Getter::value).toList();
    EntityFilter filter =
        declared.requiring(values.stream().filter(Parameter::filters).map(Parameter::target));
    FilterRules.checkAccessors(values, sites, declared, reading.name.display());
    FilterRules.checkSatisfiable(filter, reading.name.display(), reading.at(type));
    boolean isImplementable =
        type.getKind() == ElementKind.INTERFACE
            && !Mirrors.is(type, Modifier.SEALED)
            && !redefinesEntity;
    return new Declaration.Query(
        isImplementable ? header : header.unnameable(), filter, getters, reading.uses());
  }

  /** Gathers an interface's methods, and then the inherited ones that those do not override. */
  private void collect(TypeElement type, Map<String, ExecutableElement> methods) {
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      methods.putIfAbsent(
          method.getSimpleName()
              + "/"
              + method.getParameters().stream().map(p -> p.asType().toString()).toList(),
          method);
    }
    for (TypeMirror parent : type.getInterfaces()) {
      if (reading.resolves(parent)) {
        Mirrors.declared(parent).ifPresent(element -> collect(element, methods));
      }
    }
  }

  private void getter(ExecutableElement method) {
    boolean isOwn = reading.type.equals(method.getEnclosingElement());
    Element anchor = isOwn ? method : reading.type;
    Site site = reading.at(anchor);
    String name = method.getSimpleName().toString();
    TypeMirror type =
        isOwn
            ? method.getReturnType()
            : ((ExecutableType)
                    reading.types.asMemberOf((DeclaredType) reading.type.asType(), method))
                .getReturnType();
    if (!method.getParameters().isEmpty() || !method.getTypeParameters().isEmpty()) {
      site.report(
          Code.BAD_QUERY_METHOD,
          "%s() of query %s has parameters. Remove them, or make it a default method.",
          name,
          reading.name);
    } else if (name.equals("entity")) {
      if (type.getKind() != TypeKind.LONG) {
        redefinesEntity = true;
        site.report(
            Code.BAD_QUERY_METHOD,
            "entity() of query %s collides with the row's own, which returns a long. Rename it.",
            reading.name);
      }
    } else if (type.getKind().isPrimitive() || type.getKind() == TypeKind.VOID) {
      wrongType(name, site);
    } else {
      ParameterReader.read(reading, method, type, anchor)
          .ifPresent(value -> add(name, value, anchor));
    }
  }

  private void add(String name, Parameter value, Element anchor) {
    if (!value.kind().isOwnData() || value.kind() == Parameter.Kind.COLUMNS) {
      wrongType(name, reading.at(anchor));
      return;
    }
    if (value.kind() != Parameter.Kind.ROW) {
      reading.checkNotHidden(value.target(), NESTED_NAMES, anchor);
    }
    getters.add(new Declaration.Getter(name, value));
    sites.add(reading.at(anchor));
  }

  private void wrongType(String name, Site site) {
    site.report(
        Code.BAD_QUERY_METHOD,
        "%s() of query %s is not about one entity's data. Make it return a view, a ref, a shared fragment or a chunk fragment.",
        name,
        reading.name);
  }
}

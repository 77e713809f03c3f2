package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.model.Parameter.Kind;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.model.Summary;
import dev.phalanx.processor.model.Summary.Topic;
import dev.phalanx.processor.validation.FilterRules;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Tells from the name of a generated type which declaration it reaches, and how. */
final class Accessors {
  private static final List<Accessor> ALL =
      List.of(
          new Accessor("View", Role.FRAGMENT::equals, Kind.ROW, false),
          new Accessor("Ref", Role.FRAGMENT::equals, Kind.ROW, true),
          new Accessor("Columns", Role.FRAGMENT::equals, Kind.COLUMNS, false),
          new Accessor("Columns.Writable", Role.FRAGMENT::equals, Kind.COLUMNS, true),
          new Accessor("Lookup", Role.FRAGMENT::equals, Kind.LOOKUP, false),
          new Accessor("Lookup.Writable", Role.FRAGMENT::equals, Kind.LOOKUP, true),
          new Accessor("Lookup", Role::isTag, Kind.TAG_LOOKUP, false),
          new Accessor("Lookup", Role::isShared, Kind.SHARED_LOOKUP, false),
          new Accessor("Index", Role.FRAGMENT::equals, Kind.INDEX, false),
          new Accessor("Query", Role.QUERY::equals, Kind.QUERY, false),
          new Accessor("Query.Near", Role.QUERY::equals, Kind.NEAR, false));

  /** A generated type, known by how its name ends and by the role of what the rest names. */
  private record Accessor(String suffix, Predicate<Role> isFor, Kind kind, boolean writes) {
    Optional<String> stem(String name) {
      return name.endsWith(suffix)
          ? Optional.of(name.substring(0, name.length() - suffix.length()))
          : Optional.empty();
    }

    /** Whether a user's class may have its name, and then it is not written. */
    boolean yieldsItsName() {
      return kind == Kind.TAG_LOOKUP || kind == Kind.SHARED_LOOKUP;
    }

    /** The error for taking it, if the declaration is one of those that have none. */
    Optional<Fault> absence(Summary owner) {
      if (kind == Kind.COLUMNS && owner.has(Topic.SPARSE)) {
        return Optional.of(FilterRules.noColumns(owner.name(), writes));
      }
      if (kind == Kind.INDEX && !owner.has(Topic.INDEXED)) {
        return Optional.of(
            Fault.of(
                Code.UNKNOWN_PARAMETER,
                "There is no %s, because no field of %s is @Indexed. Annotate the field that you search by.",
                owner.name().generated(suffix),
                owner.name()));
      }
      if (kind == Kind.NEAR && !owner.has(Topic.PLACED_BY)) {
        return Optional.of(
            Fault.of(
                Code.BAD_SPATIAL,
                "There is no %s.Near, because %s is not @Spatial. Annotate it with the fragment that holds its places.",
                owner.name().generated("Query"),
                owner.name()));
      }
      return Optional.empty();
    }
  }

  private Accessors() {}

  /** Reads a parameter's type, if it is a generated one. */
  static Optional<Parameter> read(Reading reading, TypeElement type, Site site) {
    Name name = Mirrors.name(type);
    for (Accessor accessor : ALL) {
      Optional<Summary> owner =
          accessor
              .stem(name.display())
              .filter(stem -> !accessor.yieldsItsName() || Mirrors.isGenerated(type))
              .map(stem -> Name.of(name.packageName(), stem))
              .filter(stem -> !reading.isHeldUpBy(stem))
              .filter(
                  stem ->
                      reading.peek(stem).map(Summary::role).filter(accessor.isFor()).isPresent())
              .flatMap(stem -> reading.use(stem, site));
      if (owner.isPresent()) {
        // An earlier compilation may have left the class behind.
        accessor.absence(owner.get()).ifPresent(site::report);
        return Optional.of(
            new Parameter(
                accessor.kind(),
                owner.get().name(),
                accessor.writes(),
                false,
                owner.get().has(Topic.SPARSE)));
      }
    }
    return Optional.empty();
  }

  /** Says why a type that the compiler has not found will never be generated, if that is known. */
  static void explainMissing(Reading reading, TypeMirror type, Site site) {
    if (type.getKind() != TypeKind.ERROR
        || !(type instanceof DeclaredType missing)
        || !(missing.asElement() instanceof TypeElement element)) {
      return;
    }
    for (Accessor accessor : ALL) {
      accessor
          .stem(element.getQualifiedName().toString())
          .filter(stem -> Set.of(Kind.COLUMNS, Kind.INDEX, Kind.NEAR).contains(accessor.kind()))
          .flatMap(reading::guess)
          .filter(owner -> accessor.isFor().test(owner.role()))
          .flatMap(accessor::absence)
          .ifPresent(site::report);
    }
  }
}

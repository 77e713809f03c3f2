package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.model.Parameter.Kind;
import dev.phalanx.processor.model.Role;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Tells from a parameter's type and annotations what it is. A query's getters are read alike. */
final class ParameterReader {
  private static final Map<String, Kind> SERVICES =
      Map.of(
          "dev.phalanx.Chunk",
          Kind.CHUNK,
          "dev.phalanx.Hierarchy",
          Kind.HIERARCHY,
          "dev.phalanx.Entities",
          Kind.ENTITIES,
          "dev.phalanx.Tick",
          Kind.TICK,
          "dev.phalanx.Commands",
          Kind.COMMANDS,
          "dev.phalanx.Reservations",
          Kind.RESERVATIONS);

  private final Reading reading;
  private final CharSequence label;
  private final TypeMirror type;
  private final Predicate<String> has;
  private final Site site;

  private ParameterReader(
      Reading reading, CharSequence label, TypeMirror type, Predicate<String> has, Site site) {
    this.reading = reading;
    this.label = label;
    this.type = type;
    this.has = has;
    this.site = site;
  }

  /**
   * Reads a parameter or getter.
   *
   * @param has whether it has the Phalanx annotation with a simple name
   */
  static Optional<Parameter> read(
      Reading reading, CharSequence label, TypeMirror type, Predicate<String> has, Site site) {
    if (!reading.resolves(type)) {
      Accessors.explainMissing(reading, type, site);
      return Optional.empty();
    }
    int setbacks = reading.setbacks();
    ParameterReader reader = new ParameterReader(reading, label, type, has, site);
    Optional<Parameter> plain = reader.classify();
    if (plain.isEmpty() && reading.setbacks() == setbacks) {
      reader.site.report(
          Code.UNKNOWN_PARAMETER, "Phalanx cannot supply '%s'. %s", label, reader.advice());
    }
    if (plain.isPresent()) {
      TypeNames.parts(type)
          .flatMap(part -> Mirrors.declared(part).stream())
          .forEach(part -> reading.checkNameable(part, site));
    }
    return plain.map(reader::annotate);
  }

  private Optional<Parameter> classify() {
    if (type.getKind() == TypeKind.LONG && has.test("EntityId")) {
      return plain(Kind.ENTITY, Name.of("", "long"));
    }
    Optional<TypeElement> declared = Mirrors.declared(type);
    if (declared.isEmpty()) {
      return Optional.empty();
    }
    Name name = Mirrors.name(declared.get());
    Kind service = SERVICES.get(name.qualified());
    if (service != null) {
      return plain(service, name);
    }
    if (name.qualified().equals("dev.phalanx.Signals")) {
      return argument()
          .filter(signal -> Mirrors.role(signal).equals(Optional.of(Role.SIGNAL)))
          .flatMap(signal -> use(Kind.SENDER, Mirrors.name(signal)));
    }
    if (name.qualified().equals("dev.phalanx.Locals")) {
      return argument().flatMap(local -> plain(Kind.LOCALS, Mirrors.name(local)));
    }
    Optional<Role> role = Mirrors.role(declared.get());
    if (role.isPresent()) {
      return reading.isHeldUpBy(name)
          ? Optional.empty()
          : kindOf(role.get()).flatMap(kind -> use(kind, name));
    }
    return reading.isA(type, "dev.phalanx.Local")
        ? local(declared.get(), name)
        : Accessors.read(reading, declared.get(), site);
  }

  private static Optional<Kind> kindOf(Role role) {
    return switch (role) {
      case CONSTANT_SHARED, MUTABLE_SHARED -> Optional.of(Kind.SHARED);
      case CHUNK -> Optional.of(Kind.CHUNK_FRAGMENT);
      case SUBSYSTEM -> Optional.of(Kind.SUBSYSTEM);
      case SIGNAL -> Optional.of(Kind.SIGNAL);
      default -> Optional.empty();
    };
  }

  private Optional<Parameter> local(TypeElement local, Name name) {
    if (!Mirrors.allEnclosing(local, type -> !Mirrors.is(type, Modifier.PRIVATE))) {
      site.report(
          Code.UNREACHABLE_TYPE,
          "Local %s is private, so generated code cannot reach it. Remove 'private'.",
          name);
    } else if (!reading.canName(local)) {
      reading.checkNameable(local, site);
    } else if (!local.getTypeParameters().isEmpty()) {
      site.report(
          Code.GENERIC_TYPE,
          "Local %s is generic, but a local is known by its class alone. Take a subclass that fixes its type arguments.",
          name);
    } else if (!reading.canConstruct(local, false)) {
      site.report(
          Code.NO_CONSTRUCTOR,
          "The world cannot build the local %s. Make it a static or top-level class with a no-argument constructor that is not private and throws no checked exception.",
          name);
    }
    return plain(Kind.LOCAL, name);
  }

  private Parameter annotate(Parameter plain) {
    Kind kind = plain.kind();
    boolean write = has.test("Write");
    boolean optional = has.test("IfPresent");
    boolean parent = has.test("Parent");
    boolean isMutable =
        kind == Kind.SUBSYSTEM
            || kind == Kind.CHUNK_FRAGMENT
            || (kind == Kind.SHARED
                && reading.uses().get(plain.target()).role() == Role.MUTABLE_SHARED);
    if (write && !isMutable) {
      misplaced(
          "@Write",
          kind == Kind.SHARED
              ? "A shared record is constant: give the entity another value, or make it a class."
              : "It is for shared classes, chunk fragments and subsystems; a fragment is written through its Ref or Writable type.");
    } else if (optional && !kind.isOwnData()) {
      misplaced(
          "@IfPresent",
          "It is for views, refs, columns, shared fragments and chunk fragments; remove it.");
    } else if (parent && (kind != Kind.ROW || plain.writes())) {
      misplaced("@Parent", "A parent can only be read: take the fragment's View.");
    } else if (kind != Kind.ENTITY && has.test("EntityId")) {
      misplaced("@EntityId", "An entity is a long: change its type.");
    }
    return new Parameter(
        parent ? Kind.PARENT : kind,
        plain.target(),
        plain.writes() || write,
        optional,
        plain.isSparse());
  }

  private void misplaced(String annotation, String fix) {
    site.report(Code.MISPLACED_ANNOTATION, "%s cannot go on '%s'. %s", annotation, label, fix);
  }

  private String advice() {
    if (type.getKind() == TypeKind.LONG) {
      return "Mark it @EntityId to get the current entity.";
    }
    Optional<TypeElement> declared = Mirrors.declared(type);
    Optional<Role> role = declared.flatMap(Mirrors::role);
    if (role.isPresent()) {
      Name name = Mirrors.name(declared.orElseThrow());
      String stem = name.generated("").display();
      return switch (role.get()) {
        case FRAGMENT ->
            "Take " + stem + "View to read the fragment, or " + stem + "Ref to write it.";
        case TAG, SPARSE_TAG ->
            "A tag has no data: filter with all = "
                + name.display()
                + ".class, or take "
                + stem
                + "Lookup to ask about any entity.";
        case QUERY -> "Take " + stem + "Query.";
        default -> "Keep what processors share in a @Subsystem, and take that.";
      };
    }
    return switch (declared.map(found -> found.getQualifiedName().toString()).orElse("")) {
      case "dev.phalanx.World" ->
          "A processor changes the world through Commands, and reads it through lookups and named queries.";
      case "error.NonExistentClass" ->
          "Kapt hides the types that are yet to be generated: set its correctErrorTypes to true.";
      case "dev.phalanx.Signals" -> "Signals needs a @Signal record as its type argument.";
      case "dev.phalanx.Locals" ->
          "Locals needs a class that implements Local as its type argument.";
      default ->
          "Take a generated accessor or a type such as Tick or Commands, or make its class a @Subsystem.";
    };
  }

  private Optional<TypeElement> argument() {
    return ((DeclaredType) type).getTypeArguments().stream().findFirst().flatMap(Mirrors::declared);
  }

  private Optional<Parameter> use(Kind kind, Name target) {
    return reading.use(target, site).flatMap(summary -> plain(kind, target));
  }

  private static Optional<Parameter> plain(Kind kind, Name target) {
    return Optional.of(new Parameter(kind, target, false, false, false));
  }
}

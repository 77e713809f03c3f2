package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.FieldModel.Storage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads a data type's fields, flattening the records and inline classes among them. */
final class FieldReader {
  /** How often a generic record may be inside itself with other type arguments. */
  static final int MAX_NESTING = 8;

  private final Reading reading;
  private final boolean mustStore;
  private final Set<String> hiddenNames;
  private final Deque<DeclaredType> openRecords = new ArrayDeque<>();
  private final IdentityHashMap<FieldModel, Element> anchors = new IdentityHashMap<>();
  private boolean complete = true;
  private boolean flattensNullables;

  /**
   * What a field takes over from the record around it.
   *
   * @param dottedPaths the present path and then all the earlier ones, each ending in a dot
   * @param isInline whether it is, or is inside, a field that is {@code @Inline}
   */
  private record Scope(
      List<String> path, List<String> dottedPaths, boolean isTransient, boolean isInline) {
    static final Scope OUTERMOST = new Scope(List.of(), List.of(""), false, false);
  }

  /** Makes a reader for which, unless it {@code mustStore}, an unstorable field is no error. */
  FieldReader(Reading reading, boolean mustStore, Set<String> hiddenNames) {
    this.reading = reading;
    this.mustStore = mustStore;
    this.hiddenNames = hiddenNames;
  }

  /**
   * Returns the fields that can be stored, inherited ones first.
   *
   * @param areComponents whether they are given to the constructor, and not assigned
   */
  List<FieldModel> readAll(boolean areComponents) {
    DeclaredType owner = (DeclaredType) reading.type.asType();
    List<FieldModel> fields = new ArrayList<>();
    openRecords.push(owner);
    for (VariableElement field :
        areComponents ? Records.components(reading.type) : withInherited(reading.type)) {
      // An inherited field may be in a jar, where there is no line to point at.
      Element anchor = reading.type.equals(field.getEnclosingElement()) ? field : reading.type;
      read(owner, field, areComponents, Scope.OUTERMOST, anchor)
          .ifPresent(
              model -> {
                fields.add(model);
                anchors.put(model, anchor);
              });
    }
    return fields;
  }

  /** Reads one field of the declaration. A record that cannot be flattened is kept whole. */
  static Optional<FieldModel> readOne(Reading reading, VariableElement field) {
    FieldReader reader = new FieldReader(reading, false, Set.of());
    // Unlike a column, saved state has a way to say that a record is null.
    reader.flattensNullables = true;
    return reader
        .read(
            (DeclaredType) reading.type.asType(),
            field,
            /* isComponent= */ false,
            Scope.OUTERMOST,
            reading.type)
        .map(model -> reader.complete ? model : model.asObject());
  }

  /** Returns a field's type, with the type arguments of its owner filled in. */
  static TypeMirror typeIn(Reading reading, DeclaredType owner, VariableElement field) {
    boolean isGeneric =
        TypeNames.parts(field.asType()).anyMatch(part -> part.getKind() == TypeKind.TYPEVAR);
    return isGeneric ? reading.types.asMemberOf(owner, field) : field.asType();
  }

  /** Whether a field, or the class of its values, is marked to be left out of snapshots. */
  static boolean isTransient(VariableElement field, TypeMirror typeOfField) {
    return Mirrors.is(field, Modifier.TRANSIENT)
        || Mirrors.has(field, "Transient")
        || Mirrors.declared(typeOfField).filter(type -> Mirrors.has(type, "Transient")).isPresent();
  }

  /** Whether {@link #readAll} left nothing out. */
  boolean isComplete() {
    return complete;
  }

  /** Where to report a field that {@link #readAll} returned. */
  Site siteOf(FieldModel field) {
    return reading.at(anchors.getOrDefault(field, reading.type));
  }

  private List<VariableElement> withInherited(TypeElement type) {
    List<VariableElement> fields = new ArrayList<>();
    if (type.getKind() == ElementKind.CLASS && reading.resolves(type.getSuperclass())) {
      Mirrors.declared(type.getSuperclass())
          .ifPresent(parent -> fields.addAll(withInherited(parent)));
    }
    List<VariableElement> own = new ArrayList<>(Mirrors.instanceFields(type));
    if (!type.equals(reading.type)) {
      // Eclipse sorts a class file's fields so, and a hash must not depend on how the game was
      // built.
      own.sort(Comparator.comparing(field -> field.getSimpleName().toString()));
    }
    fields.addAll(own);
    return fields;
  }

  private Optional<FieldModel> read(
      DeclaredType owner, VariableElement field, boolean isComponent, Scope outer, Element anchor) {
    if (!reading.resolves(field.asType())) {
      return Optional.empty();
    }
    TypeMirror type = typeIn(reading, owner, field);
    Scope scope = enter(outer, field, type);
    String shown = reading.name.display() + "." + String.join(".", scope.path());
    boolean isNullable = Properties.isNullable(field);
    Storage storage = storage(type);
    if (storage == Storage.RECORD && isNullable && !flattensNullables) {
      storage = Storage.OBJECT;
    }
    if (outer.isInline() ? InlineClasses.isHeldInline(type) : scope.isInline()) {
      storage = Storage.INLINE;
    }
    boolean isCollection = storage == Storage.OBJECT && ContentsReader.isCollection(type);
    boolean isFilled =
        !isComponent
            && isFragment()
            && (storage == Storage.INLINE || isCollection)
            && Mirrors.is(field, Modifier.FINAL)
            && Properties.route(reading, field).isPresent();
    Optional<Fault> obstacle =
        isComponent || isFilled ? Optional.empty() : unassignable(field, shown);
    if (obstacle.isEmpty()) {
      obstacle = obstacle(type, storage, shown, outer.isInline());
    }
    if (obstacle.isPresent()) {
      complete = false;
      if (mustStore) {
        reading.at(anchor).report(obstacle.get());
      }
      return Optional.empty();
    }
    Mirrors.classesIn(type)
        .forEach(
            part -> reading.checkNotHidden(Mirrors.name(part), hiddenNames, reading.at(anchor)));
    boolean namesEntities = Properties.entityMark(field).isPresent();
    if (namesEntities && !ContentsReader.canNameEntities(type)) {
      reading.at(anchor).report(ContentsReader.notAnEntity(shown));
    } else if (namesEntities && storage == Storage.PRIMITIVE) {
      storage = Storage.ENTITY;
    }
    if (mustStore && storage == Storage.OBJECT) {
      IndexMarks.checkNoneInside(reading, type, shown, reading.at(anchor));
    }
    List<FieldModel> children =
        storage == Storage.RECORD || storage == Storage.INLINE
            ? children((DeclaredType) type, storage == Storage.RECORD, scope, anchor)
            : List.of();
    FieldModel.Route route = Properties.route(reading, field).orElseThrow();
    List<String> formerPaths =
        scope.dottedPaths().stream()
            .skip(1)
            .map(path -> path.substring(0, path.length() - 1))
            .toList();
    return Optional.of(
        new FieldModel(
            scope.path(),
            new FieldModel.Route(route.read(), route.setter(), isFilled),
            isNullable ? TypeNames.nullable(TypeNames.of(type)) : TypeNames.of(type),
            TypeNames.erasure(type),
            storage,
            children,
            new FieldModel.Saving(scope.isTransient(), formerPaths, formerConstants(reading, type)),
            indexing(field),
            isCollection
                ? new ContentsReader(reading, reading.at(anchor))
                    .read(type, namesEntities && ContentsReader.canNameEntities(type))
                : Optional.empty()));
  }

  /** Other declarations may hold a copy of a fragment's value, which no index follows. */
  private FieldModel.Indexing indexing(VariableElement field) {
    return isFragment() ? IndexMarks.read(reading, field) : FieldModel.Indexing.NONE;
  }

  private boolean isFragment() {
    return Mirrors.has(reading.type, "Fragment");
  }

  private List<FieldModel> children(
      DeclaredType owner, boolean isRecord, Scope scope, Element anchor) {
    TypeElement element = (TypeElement) owner.asElement();
    openRecords.push(owner);
    List<FieldModel> children = new ArrayList<>();
    for (VariableElement field : isRecord ? Records.components(element) : withInherited(element)) {
      read(owner, field, /* isComponent= */ isRecord, scope, anchor).ifPresent(children::add);
    }
    openRecords.pop();
    return children;
  }

  private Scope enter(Scope outer, VariableElement field, TypeMirror type) {
    String name = field.getSimpleName().toString();
    List<String> names =
        Stream.concat(Stream.of(name), renamedFrom(reading, field).stream()).toList();
    return new Scope(
        Stream.concat(outer.path().stream(), Stream.of(name)).toList(),
        outer.dottedPaths().stream()
            .flatMap(path -> names.stream().map(last -> path + last + "."))
            .distinct()
            .toList(),
        outer.isTransient() || isTransient(field, type),
        outer.isInline() || (isFragment() && Mirrors.has(field, "Inline")));
  }

  private Optional<Fault> unassignable(VariableElement field, String shown) {
    if (Properties.isAssignable(reading, field)) {
      return Optional.empty();
    }
    TypeElement owner = (TypeElement) Mirrors.enclosing(field);
    String reason;
    if (Properties.isKotlin(field)) {
      reason =
          "generated code cannot assign it. Make it a public var with no custom accessor, or make "
              + reading.name.display()
              + " a data class";
    } else if (reading.canReach(field, owner)) {
      reason =
          "it is final. Remove 'final', "
              + toStayFinal(field.asType())
              + "or make "
              + reading.name.display()
              + " a record";
    } else {
      boolean isNear = Mirrors.name(owner).packageName().equals(reading.name.packageName());
      reason =
          "generated code cannot reach it. Make it "
              + (isNear ? "package-private or public" : "public");
    }
    return Optional.of(
        Fault.of(Code.UNSTORABLE_FIELD, "%s cannot be stored, because %s.", shown, reason));
  }

  /** What lets a final field of this type be filled in place, as one of a list of fixes. */
  private String toStayFinal(TypeMirror type) {
    if (!isFragment() || !InlineClasses.isHeldInline(type)) {
      return "";
    }
    return reading.isA(type, "java.util.Collection") || reading.isA(type, "java.util.Map")
        ? "declare it as a List, Deque, Set or Map, "
        : "mark it @Inline if it is a vector or the like, ";
  }

  private Optional<Fault> obstacle(
      TypeMirror type, Storage storage, String shown, boolean isInsideInline) {
    Optional<Fault> notInline =
        storage == Storage.INLINE
            ? InlineClasses.obstacle(reading, type, shown, isInsideInline)
            : Optional.empty();
    if (notInline.isPresent()) {
      return notInline;
    }
    if (storage == Storage.INLINE && isEndless((DeclaredType) type)) {
      return Optional.of(
          InlineClasses.endless(shown, Mirrors.name(Mirrors.declared(type).orElseThrow())));
    }
    if (storage == Storage.RECORD && isEndless((DeclaredType) type)) {
      return Optional.of(
          Fault.of(
              Code.RECURSIVE_RECORD,
              "%s makes %s contain itself, so it cannot be flattened. Refer to an entity with an @EntityId long, or hold it in a class.",
              shown,
              Mirrors.name(Mirrors.declared(type).orElseThrow())));
    }
    return Mirrors.classesIn(type)
        .filter(part -> !reading.canName(part))
        .findFirst()
        .map(
            part ->
                Fault.of(
                    Code.UNSTORABLE_FIELD,
                    "%s cannot be stored, because generated code cannot reach its type %s. Make that type more visible.",
                    shown,
                    Mirrors.name(part)));
  }

  private boolean isEndless(DeclaredType record) {
    List<DeclaredType> around =
        openRecords.stream().filter(open -> open.asElement().equals(record.asElement())).toList();
    return around.size() >= MAX_NESTING
        || around.stream().anyMatch(open -> reading.types.isSameType(open, record));
  }

  static Storage storage(TypeMirror type) {
    if (type.getKind().isPrimitive()) {
      return Storage.PRIMITIVE;
    }
    ElementKind kind = Mirrors.declared(type).map(Element::getKind).orElse(ElementKind.OTHER);
    if (kind == ElementKind.ENUM) {
      return Storage.ENUM;
    }
    // With a wildcard the components have no type that a value could be rebuilt from.
    boolean flattens =
        Mirrors.declared(type).filter(Records::canFlatten).isPresent()
            && ((DeclaredType) type)
                .getTypeArguments().stream()
                    .noneMatch(argument -> argument.getKind() == TypeKind.WILDCARD);
    return flattens ? Storage.RECORD : Storage.OBJECT;
  }

  static SortedMap<String, String> formerConstants(Reading reading, TypeMirror type) {
    SortedMap<String, String> constants = new TreeMap<>();
    if (storage(type) == Storage.ENUM) {
      for (Element constant : ((DeclaredType) type).asElement().getEnclosedElements()) {
        if (constant.getKind() == ElementKind.ENUM_CONSTANT) {
          renamedFrom(reading, constant)
              .forEach(former -> constants.put(former, constant.getSimpleName().toString()));
        }
      }
    }
    return constants;
  }

  static List<String> renamedFrom(Reading reading, Element element) {
    return new Settings(reading, element, "Renamed").strings("from");
  }
}

package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.FieldModel.Contents;
import dev.phalanx.processor.model.FieldModel.Form;
import dev.phalanx.processor.model.FieldModel.Route;
import dev.phalanx.processor.model.FieldModel.Storage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Looks into arrays and collections, to see whether all that they hold can be saved. */
final class ContentsReader {
  /** The most levels that a snapshot file has room for. */
  private static final int MAX_DEPTH = 16;

  private static final Map<String, Form> FORMS = new HashMap<>();

  static {
    Map.of(
            Form.LIST, "List ArrayList LinkedList Deque ArrayDeque",
            Form.SET, "Set HashSet LinkedHashSet SortedSet NavigableSet TreeSet EnumSet",
            Form.MAP, "Map HashMap LinkedHashMap SortedMap NavigableMap TreeMap EnumMap")
        .forEach(
            (form, names) ->
                Stream.of(names.split(" ")).forEach(name -> FORMS.put("java.util." + name, form)));
  }

  private final Reading reading;
  private final Site site;
  private final Deque<TypeMirror> open = new ArrayDeque<>();

  /** Faults inside the field are reported at the site. */
  ContentsReader(Reading reading, Site site) {
    this.reading = reading;
    this.site = site;
  }

  static boolean isCollection(TypeMirror type) {
    return type.getKind() == TypeKind.ARRAY
        || (type.getKind() == TypeKind.DECLARED && FORMS.containsKey(TypeNames.erasedName(type)));
  }

  /** Whether {@code @EntityId} can go on a field of this type. */
  static boolean canNameEntities(TypeMirror type) {
    return (type instanceof ArrayType array ? array.getComponentType() : type).getKind()
        == TypeKind.LONG;
  }

  /** The error for {@code @EntityId} on a field of any other type. */
  static Fault notAnEntity(String shown) {
    return Fault.of(
        Code.MISPLACED_ANNOTATION,
        "@EntityId is on %s, but an entity is a long, and a list of them a long[]. Change its type.",
        shown);
  }

  /** Empty unless the type is an array or collection of storable values, or a record of them. */
  Optional<Contents> read(TypeMirror type, boolean namesEntities) {
    if (open.size() == MAX_DEPTH - 1
        || open.stream().anyMatch(outer -> reading.types.isSameType(outer, type))) {
      return Optional.empty();
    }
    open.push(type);
    Form form =
        type.getKind() == TypeKind.ARRAY
            ? Form.LIST
            : FORMS.getOrDefault(TypeNames.erasedName(type), Form.RECORD);
    List<Optional<FieldModel>> parts = parts(type, form, namesEntities);
    open.pop();
    return parts.stream().allMatch(Optional::isPresent)
        ? Optional.of(new Contents(form, parts.stream().flatMap(Optional::stream).toList()))
        : Optional.empty();
  }

  private List<Optional<FieldModel>> parts(TypeMirror type, Form form, boolean namesEntities) {
    if (type instanceof ArrayType array) {
      return List.of(element("element", array.getComponentType(), namesEntities));
    }
    DeclaredType declared = (DeclaredType) type;
    List<? extends TypeMirror> arguments = declared.getTypeArguments();
    if (form == Form.RECORD) {
      return Records.components((TypeElement) declared.asElement()).stream()
          .map(field -> component(declared, field))
          .toList();
    } else if (arguments.isEmpty()) {
      return List.of(Optional.empty());
    }
    return form == Form.MAP
        ? List.of(
            element("key", arguments.get(0), false), element("value", arguments.get(1), false))
        : List.of(element("element", arguments.get(0), false));
  }

  private Optional<FieldModel> element(String name, TypeMirror type, boolean namesEntities) {
    TypeMirror bound = type instanceof WildcardType wildcard ? wildcard.getExtendsBound() : type;
    return bound == null
        ? Optional.empty()
        : part(name, new Route(name, Optional.empty()), bound, namesEntities, false, List.of());
  }

  private Optional<FieldModel> component(DeclaredType record, VariableElement field) {
    if (!reading.resolves(field.asType())) {
      return Optional.empty();
    }
    TypeMirror type = FieldReader.typeIn(reading, record, field);
    boolean namesEntities = Properties.entityMark(field).isPresent();
    if (namesEntities && !canNameEntities(type)) {
      site.report(notAnEntity(Lineage.nameOf(field)));
    }
    return Properties.route(reading, field)
        .flatMap(
            route ->
                part(
                    field.getSimpleName().toString(),
                    route,
                    type,
                    namesEntities && canNameEntities(type),
                    FieldReader.isTransient(field, type),
                    FieldReader.renamedFrom(reading, field)));
  }

  private Optional<FieldModel> part(
      String name,
      Route route,
      TypeMirror type,
      boolean namesEntities,
      boolean isTransient,
      List<String> formerNames) {
    Storage storage = FieldReader.storage(type);
    Optional<Contents> contents =
        storage == Storage.RECORD || isCollection(type)
            ? read(type, namesEntities)
            : Optional.empty();
    boolean isStorable =
        contents.isPresent()
            || storage == Storage.PRIMITIVE
            || storage == Storage.ENUM
            || Mirrors.declared(type).filter(Lineage::isValueClass).isPresent();
    if (!(isStorable || isTransient) || !Mirrors.classesIn(type).allMatch(reading::canName)) {
      return Optional.empty();
    }
    if (namesEntities && storage == Storage.PRIMITIVE) {
      storage = Storage.ENTITY;
    }
    return Optional.of(
        new FieldModel(
            List.of(name),
            route,
            TypeNames.of(type),
            TypeNames.erasure(type),
            storage == Storage.RECORD ? Storage.OBJECT : storage,
            List.of(),
            new FieldModel.Saving(
                isTransient, formerNames, FieldReader.formerConstants(reading, type)),
            FieldModel.Indexing.NONE,
            contents));
  }
}

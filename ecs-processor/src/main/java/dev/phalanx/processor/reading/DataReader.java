package dev.phalanx.processor.reading;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Declaration.Shape;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.Header;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.validation.IndexRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Reads fragments, tags, shared fragments, chunk fragments and signals. */
final class DataReader {
  /** The methods of accessors, and of every object, that a field's getter would collide with. */
  private static final Set<String> RESERVED =
      Set.of(
          "get",
          "has",
          "clone",
          "finalize",
          "getClass",
          "hashCode",
          "notify",
          "notifyAll",
          "toString",
          "wait");

  private DataReader() {}

  static Declaration.Data read(Reading reading, Header header, boolean hasLookup) {
    TypeElement type = reading.type;
    Role role = header.role();
    Shape shape = shape(type, role);
    boolean isTag = role.isTag();
    // A record's default is its zeros, whatever constructors it has.
    boolean hasDefault = type.getKind() != ElementKind.RECORD || Records.isDataClass(type);
    boolean isInstantiable = hasDefault && !isTag && reading.canConstruct(type, false);
    Settings settings = new Settings(reading, type, "Fragment");
    boolean presentation = settings.flag("presentation", false);
    boolean isSparse = settings.flag("sparse", false);
    boolean isWellDeclared = reading.setbacks() == 0;
    reading.checkNotHidden(reading.name, hiddenNames(role), reading.at(type));
    if (Mirrors.has(type, "Transient")) {
      reading
          .at(type)
          .report(
              Code.MISPLACED_ANNOTATION,
              "@Transient cannot go on %s, which snapshots hold. Put it on the fields to leave out.",
              reading.name);
    }
    if (isTag) {
      checkEmpty(reading);
      return new Declaration.Data(
          header,
          false,
          false,
          Shape.EMPTY,
          false,
          hasLookup,
          disables(reading, role),
          List.of(),
          List.of());
    }
    if (shape == Shape.SINGLETON) {
      return new Declaration.Data(
          header, presentation, isSparse, shape, false, hasLookup, false, List.of(), List.of());
    }
    boolean isBuilt = shape != Shape.CLASS;
    if (isBuilt && !isInstantiable && role != Role.SIGNAL) {
      checkDefaults(reading);
    } else if (!isBuilt && !isInstantiable && (role == Role.FRAGMENT || role == Role.CHUNK)) {
      reportNoConstructor(reading, role);
      // Kotlin's fields may well be right as they are, once it is a data class.
      isWellDeclared &= KotlinClass.of(type).isEmpty();
    }
    Optional<String> obstacle = isBuilt ? Records.obstacle(type) : Optional.empty();
    if (obstacle.isPresent() && role == Role.FRAGMENT) {
      reading
          .at(type)
          .report(
              Code.UNSTORABLE_FIELD,
              "%s cannot be stored, because %s.",
              reading.name,
              obstacle.get());
    }
    FieldReader reader =
        new FieldReader(reading, role == Role.FRAGMENT && isWellDeclared, hiddenNames(role));
    List<FieldModel> fields = obstacle.isPresent() ? List.of() : reader.readAll(isBuilt);
    if (role == Role.FRAGMENT) {
      for (FieldModel field : fields) {
        IndexRules.check(reading.name, presentation, field, reader.siteOf(field));
      }
      fields = withoutClashes(reading, fields, reader);
    } else if (obstacle.isPresent()
        || !reader.isComplete()
        || !(isBuilt || isInstantiable)
        || hasClash(fields)) {
      shape = Shape.OPAQUE;
      TypeName own = ClassName.get(type);
      fields =
          List.of(
              new FieldModel(
                  List.of("value"),
                  new FieldModel.Route("value", Optional.empty()),
                  own,
                  own,
                  FieldModel.Storage.OBJECT,
                  List.of(),
                  new FieldModel.Saving(false, List.of(), new TreeMap<>()),
                  FieldModel.Indexing.NONE,
                  Optional.empty()));
    }
    return new Declaration.Data(
        header,
        presentation,
        isSparse,
        shape,
        isInstantiable,
        hasLookup,
        false,
        fields,
        // Where a field was left out, its getter would seem to be at fault too.
        reading.setbacks() == 0 ? FacetReader.read(reading, settings, fields) : List.of());
  }

  private static boolean disables(Reading reading, Role role) {
    boolean disables = new Settings(reading, reading.type, "Tag").flag("disables", false);
    if (disables && role == Role.SPARSE_TAG) {
      reading
          .at(reading.type)
          .report(
              Code.MISPLACED_ANNOTATION,
              "%s cannot be both sparse and disabling, since every loop would have to test each row. Remove 'sparse'.",
              reading.name);
    }
    return disables;
  }

  private static Shape shape(TypeElement type, Role role) {
    if (KotlinClass.of(type).filter(KotlinClass::isObject).isPresent()) {
      return Shape.SINGLETON;
    }
    if (role != Role.CHUNK && Records.isConstant(type)) {
      return Shape.RECORD;
    }
    // Other values that change are held as objects, which a rollback assigns in place.
    return role == Role.FRAGMENT && Records.isDataClass(type) ? Shape.MUTABLE_RECORD : Shape.CLASS;
  }

  private static List<String> withoutDefault(TypeElement type) {
    return KotlinClass.of(type).stream()
        .flatMap(kotlin -> kotlin.parameters().stream())
        .filter(parameter -> !parameter.hasDefault())
        .map(KotlinClass.Argument::name)
        .toList();
  }

  /** Java reaches Kotlin's default values only through the constructor that takes nothing. */
  private static void checkDefaults(Reading reading) {
    List<String> lacking = withoutDefault(reading.type);
    if (!lacking.isEmpty()
        && KotlinClass.of(reading.type).orElseThrow().parameters().size() > lacking.size()) {
      reading
          .at(reading.type)
          .report(
              Code.NO_CONSTRUCTOR,
              "%s has default values, but none for %s, so zeros would stand in for them all. Give every property a default value, or none.",
              reading.name,
              String.join(" or ", lacking));
    }
  }

  private static void reportNoConstructor(Reading reading, Role role) {
    String fix = "Add one that is not private and throws no checked exception.";
    if (KotlinClass.of(reading.type).isPresent()) {
      fix =
          "Give every parameter a default value"
              + (role == Role.FRAGMENT ? ", or make it a data class." : ".");
    }
    reading
        .at(reading.type)
        .report(
            Code.NO_CONSTRUCTOR,
            "%s needs a no-argument constructor for its default value. %s",
            reading.name,
            fix);
  }

  private static Set<String> hiddenNames(Role role) {
    return role == Role.FRAGMENT ? Set.of("Writable") : Set.of();
  }

  private static void checkEmpty(Reading reading) {
    for (TypeElement type : Mirrors.withSuperclasses(reading.type)) {
      for (VariableElement field : Mirrors.instanceFields(type)) {
        reading
            .at(reading.type)
            .report(
                Code.TAG_WITH_DATA,
                "Tag %s has the field %s, but tags store nothing. Remove the field, or make it a @Fragment.",
                reading.name,
                field.getSimpleName());
      }
    }
  }

  private static boolean hasClash(List<FieldModel> fields) {
    Set<String> setters = new HashSet<>();
    return !fields.stream()
        .flatMap(FieldModel::flattened)
        .allMatch(field -> setters.add(field.setter()));
  }

  private static List<FieldModel> withoutClashes(
      Reading reading, List<FieldModel> fields, FieldReader reader) {
    Map<String, FieldModel> bySetter = new HashMap<>();
    List<FieldModel> kept = new ArrayList<>();
    for (FieldModel outer : fields) {
      int setbacks = reading.setbacks();
      Site site = reader.siteOf(outer);
      for (FieldModel field : outer.flattened().toList()) {
        FieldModel earlier = bySetter.putIfAbsent(field.setter(), field);
        if (earlier != null) {
          site.report(
              Code.ACCESSOR_CLASH,
              "Fields %s and %s of %s would both have the accessor %s(). Rename one.",
              earlier.dotted(),
              field.dotted(),
              reading.name,
              field.setter());
        } else if (RESERVED.contains(field.getter())) {
          site.report(
              Code.ACCESSOR_CLASH,
              "Field %s of %s would have the accessor %s(), which generated classes already have. Rename it.",
              field.dotted(),
              reading.name,
              field.getter());
        }
      }
      if (reading.setbacks() == setbacks) {
        kept.add(outer);
      }
    }
    return kept;
  }
}

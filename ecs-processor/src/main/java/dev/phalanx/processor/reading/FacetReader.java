package dev.phalanx.processor.reading;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.WildcardTypeName;
import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.Name;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads a fragment's {@code accessors}, and checks that its view and ref can implement them. */
final class FacetReader {
  /** What the code of an accessor means by these would be ambiguous beside a constant. */
  private static final Set<String> INHERITED_FIELDS = Set.of("row", "isClosed");

  private final Reading reading;

  /** By signature, as in {@code setHp(int)}: what each generated method returns. */
  private final Map<String, String> generated = new LinkedHashMap<>();

  /** The same methods' erased signatures, and those that every object has but hides. */
  private final Set<String> taken = new HashSet<>(Set.of("clone()", "finalize()"));

  /** The simple names of the classes that a view or ref mentions. */
  private final Set<String> mentioned = new HashSet<>(Set.of("Override", "Cursors"));

  /** The generic interfaces that those read so far extend, with their type arguments. */
  private final Map<String, String> supertypes = new HashMap<>();

  /** By erased signature: the default methods of the interfaces that have been read. */
  private final Map<String, ExecutableElement> defaults = new HashMap<>();

  private FacetReader(Reading reading, List<FieldModel> fields) {
    this.reading = reading;
    for (FieldModel field : fields.stream().flatMap(FieldModel::flattened).toList()) {
      String type = plain(field.type());
      generated.put(
          field.getter() + "(" + (field.storage() == FieldModel.Storage.INLINE ? type : "") + ")",
          type);
      generated.put(field.setter() + "(" + type + ")", "void");
      mention(field.type());
    }
    mentioned.add(reading.name.simpleNames().get(0));
    Stream.of("View", "Ref", "Lookup", "_Column")
        .forEach(suffix -> mentioned.add(reading.name.generated(suffix).display()));
    generated.put("get()", reading.name.qualified());
    generated.put("set(" + reading.name.qualified() + ")", "void");
    generated.keySet().forEach(signature -> taken.add(signature.replaceAll("<.*>", "")));
  }

  private void mention(TypeName type) {
    if (type instanceof ClassName named) {
      mentioned.add(named.topLevelClassName().simpleName());
    } else if (type instanceof ArrayTypeName array) {
      mention(array.componentType);
    } else if (type instanceof ParameterizedTypeName generic) {
      mention(generic.rawType);
      generic.typeArguments.forEach(this::mention);
    } else if (type instanceof WildcardTypeName wildcard) {
      wildcard.upperBounds.forEach(this::mention);
      wildcard.lowerBounds.forEach(this::mention);
    }
  }

  static List<Declaration.Facet> read(Reading reading, Settings settings, List<FieldModel> fields) {
    FacetReader reader = new FacetReader(reading, fields);
    return settings.literals("accessors").stream()
        .flatMap(type -> reader.read(type).stream())
        .distinct()
        .toList();
  }

  private Optional<Declaration.Facet> read(TypeMirror literal) {
    Optional<TypeElement> usable =
        Mirrors.declared(literal)
            .filter(
                type ->
                    type.getKind() == ElementKind.INTERFACE && !Mirrors.is(type, Modifier.SEALED))
            .filter(type -> type.getTypeParameters().isEmpty() && reading.canName(type));
    if (usable.isEmpty()) {
      report(
          TypeNames.erasedName(literal),
          "it is not a plain interface. Name one that is not private, sealed or generic");
      return Optional.empty();
    }
    int setbacks = reading.setbacks();
    Name name = Mirrors.name(usable.get());
    Members members = new Members(reading, usable.get());
    members.ancestry.stream()
        .flatMap(type -> ElementFilter.fieldsIn(type.getEnclosedElements()).stream())
        .map(constant -> constant.getSimpleName().toString())
        .filter(INHERITED_FIELDS::contains)
        .forEach(
            constant ->
                report(
                    name.display(),
                    "they have a field called " + constant + ". Rename its constant"));
    members.ancestry.stream()
        .flatMap(type -> ElementFilter.typesIn(type.getEnclosedElements()).stream())
        .filter(nested -> mentioned.contains(nested.getSimpleName().toString()))
        .map(Mirrors::name)
        .sorted()
        .forEach(
            nested ->
                report(
                    name.display(),
                    nested.display()
                        + " would hide another class of that name from them. Rename it, or move it out"));
    checkSupertypes(name, usable.get().asType());
    boolean writes = false;
    for (String method : new TreeSet<>(members.names())) {
      for (Members.Member member : members.named(method)) {
        writes |= check(name, member.called(), members.typeOf(member.called()));
      }
    }
    return reading.setbacks() == setbacks
        ? Optional.of(new Declaration.Facet(name, writes))
        : Optional.empty();
  }

  /** A class cannot implement one generic interface with two sets of type arguments. */
  private void checkSupertypes(Name facet, TypeMirror type) {
    for (TypeMirror parent : reading.types.directSupertypes(type)) {
      String given = plain(parent);
      String earlier = supertypes.computeIfAbsent(TypeNames.erasedName(parent), first -> given);
      if (!earlier.equals(given)) {
        report(
            facet.display(),
            "it extends %s, and another of them %s. Give both the same type arguments"
                .formatted(shorten(given), shorten(earlier)));
      }
      checkSupertypes(facet, parent);
    }
  }

  /** Returns whether the method is a setter. */
  private boolean check(Name facet, ExecutableElement method, ExecutableType type) {
    if (Mirrors.is(method, Modifier.STATIC)
        || Mirrors.is(method, Modifier.PRIVATE)
        || QueryReader.isOfEveryObject(method)) {
      return false;
    }
    // A default method may name accessors, which are yet to be generated.
    boolean isAbstract = Mirrors.is(method, Modifier.ABSTRACT);
    String signature =
        type.getParameterTypes().stream()
            .map(FacetReader::plain)
            .collect(Collectors.joining(", ", method.getSimpleName() + "(", ")"));
    String erased =
        type.getParameterTypes().stream()
            .map(parameter -> plain(reading.types.erasure(parameter)))
            .collect(Collectors.joining(", ", method.getSimpleName() + "(", ")"));
    String returns = generated.get(signature);
    if (isAbstract && !plain(type.getReturnType()).equals(returns)) {
      String wanted = plain(type.getReturnType()) + " " + signature;
      List<String> offered =
          generated.entrySet().stream()
              .map(known -> known.getValue() + " " + known.getKey())
              .toList();
      // Only their packages may tell two types apart.
      UnaryOperator<String> show =
          offered.stream().map(FacetReader::shorten).anyMatch(shorten(wanted)::equals)
              ? UnaryOperator.identity()
              : FacetReader::shorten;
      report(
          facet.display(),
          "its "
              + show.apply(wanted)
              + " is no getter or setter of the fragment. Make it a default method, or one of "
              + offered.stream().map(show).collect(Collectors.joining(", ")));
    } else if (!isAbstract && returns != null) {
      report(
          facet.display(),
          "a generated method would override its default "
              + shorten(signature)
              + ". Rename it, or make it abstract");
    } else if (!isAbstract && taken.contains(erased)) {
      report(
          facet.display(),
          "its default "
              + shorten(signature)
              + " would clash with their own "
              + shorten(erased)
              + ". Rename it");
    } else if (!isAbstract
        && areRivals(method, defaults.computeIfAbsent(erased, first -> method))) {
      report(
          facet.display(), "another of them has a default " + shorten(erased) + " too. Rename one");
    }
    return isAbstract && "void".equals(returns);
  }

  private static boolean areRivals(ExecutableElement one, ExecutableElement other) {
    return !one.equals(other) && Members.nearest(List.of(one, other)).size() == 2;
  }

  private void report(String facet, String reason) {
    reading
        .at(reading.type)
        .report(
            Code.BAD_ACCESSORS,
            "The accessors of %s cannot implement %s, because %s.",
            reading.name,
            shorten(facet),
            reason);
  }

  private static String plain(TypeMirror type) {
    return TypeNames.parts(type).anyMatch(part -> part.getKind() == TypeKind.ERROR)
        ? TypeNames.erasedName(type)
        : plain(TypeNames.of(type));
  }

  private static String plain(TypeName type) {
    return type.toString().replaceAll(" ?@\\S+ ", "");
  }

  private static String shorten(String qualified) {
    return qualified.replaceAll("\\b(\\p{Ll}\\w*\\.)+", "");
  }
}

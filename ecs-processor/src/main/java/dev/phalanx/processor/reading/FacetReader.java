package dev.phalanx.processor.reading;

import com.squareup.javapoet.TypeName;
import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.Name;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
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

  /** By signature: the default methods of the interfaces that have been read. */
  private final Map<String, ExecutableElement> defaults = new HashMap<>();

  private FacetReader(Reading reading, List<FieldModel> fields) {
    this.reading = reading;
    for (FieldModel field : fields.stream().flatMap(FieldModel::flattened).toList()) {
      String type = plain(field.type());
      generated.put(
          field.getter() + "(" + (field.storage() == FieldModel.Storage.INLINE ? type : "") + ")",
          type);
      generated.put(field.setter() + "(" + type + ")", "void");
    }
    generated.put("get()", reading.name.qualified());
    generated.put("set(" + reading.name.qualified() + ")", "void");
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
    String returns = generated.get(signature);
    if (isAbstract && !plain(type.getReturnType()).equals(returns)) {
      report(
          facet.display(),
          "its "
              + shorten(plain(type.getReturnType()) + " " + signature)
              + " is no getter or setter of the fragment. Make it a default method, or one of "
              + generated.entrySet().stream()
                  .map(known -> shorten(known.getValue() + " " + known.getKey()))
                  .collect(Collectors.joining(", ")));
    } else if (!isAbstract && returns != null) {
      report(
          facet.display(),
          "a generated method would override its default "
              + shorten(signature)
              + ". Rename it, or make it abstract");
    } else if (!isAbstract
        && areRivals(method, defaults.computeIfAbsent(signature, first -> method))) {
      report(
          facet.display(),
          "another of them has a default " + shorten(signature) + " too. Rename one");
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

package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Header;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Reads and checks what all declarations have in common. */
final class HeaderReader {
  private HeaderReader() {}

  static Header read(Reading reading) {
    TypeElement type = reading.type;
    Name name = reading.name;
    Role role = Mirrors.role(type).orElseThrow();
    List<String> annotations = Mirrors.roleAnnotations(type);
    boolean isReachable = reading.canName(type);
    boolean isGeneric = !type.getTypeParameters().isEmpty();
    Optional<String> target = neededTarget(role, type);
    Site site = reading.at(type);
    if (annotations.size() > 1) {
      site.report(
          Code.TWO_ROLES,
          "%s is both @%s and @%s. Keep one, and declare a second type for the other.",
          name,
          annotations.get(0),
          annotations.get(1));
    } else if (target.isPresent()) {
      site.report(
          Code.WRONG_TARGET,
          "@%s cannot go on %s as it is declared. Make it %s.",
          annotations.get(0),
          name,
          target.get());
    } else if (!isReachable) {
      site.report(
          Code.UNREACHABLE_TYPE,
          "%s is private, or inside a private class, so generated code cannot reach it. Remove 'private'.",
          name);
    } else if (Mirrors.isInner(type)) {
      site.report(
          Code.UNREACHABLE_TYPE,
          "%s is an inner class, so it cannot exist on its own. Make it static.",
          name);
    } else if (isGeneric) {
      site.report(
          Code.GENERIC_TYPE,
          "%s is generic, but a declaration is known by its class alone. Remove its type parameters.",
          name);
    }
    boolean isPublic = Mirrors.allEnclosing(type, outer -> Mirrors.is(outer, Modifier.PUBLIC));
    return new Header(name, role, isPublic, isReachable && !isGeneric, formerNames(reading));
  }

  /** What a type with this role must be, if it is not that. */
  private static Optional<String> neededTarget(Role role, TypeElement type) {
    boolean isRecord = type.getKind() == ElementKind.RECORD;
    boolean isInterface = type.getKind() == ElementKind.INTERFACE;
    boolean isClass = type.getKind() == ElementKind.CLASS;
    boolean isConcrete = isClass && !Mirrors.is(type, Modifier.ABSTRACT);
    Optional<KotlinClass> kotlin = KotlinClass.of(type);
    boolean isObject = kotlin.filter(KotlinClass::isObject).isPresent();
    if (kotlin.isPresent() && role == Role.SIGNAL) {
      return unless(isObject || Records.isConstant(type), "a data class with no var, or an object");
    }
    if (isObject && (role.hasValues() || role == Role.PROCESSOR || role == Role.SUBSYSTEM)) {
      return Optional.of(
          "a class: an object would be shared by all worlds, and left out of snapshots");
    }
    return switch (role) {
      case FRAGMENT, CONSTANT_SHARED, MUTABLE_SHARED, PROCESSOR ->
          unless(isRecord || isConcrete, "a record or a class that is not abstract");
      case TAG, SPARSE_TAG, SUBSYSTEM ->
          unless(isRecord || isClass || isInterface, "a record, class or interface");
      case CHUNK -> unless(isConcrete, "a class that is not abstract");
      case SIGNAL -> unless(isRecord, "a record");
      case GROUP, SCHEMA -> unless(isInterface, "an interface");
      case QUERY ->
          unless(
              isInterface && !Mirrors.is(type, Modifier.SEALED), "an interface that is not sealed");
    };
  }

  private static Optional<String> unless(boolean fits, String target) {
    return fits ? Optional.empty() : Optional.of(target);
  }

  private static List<String> formerNames(Reading reading) {
    String qualified = reading.name.qualified();
    String prefix = qualified.substring(0, qualified.lastIndexOf('.') + 1);
    return new Settings(reading, reading.type, "Renamed")
        .strings("from").stream()
            .map(former -> former.contains(".") ? former : prefix + former)
            .toList();
  }
}

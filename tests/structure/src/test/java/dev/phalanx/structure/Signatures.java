package dev.phalanx.structure;

import static java.util.stream.Collectors.joining;

import java.lang.annotation.Annotation;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints what users see of a type. The JDK's own {@code toGenericString} varies by version. */
final class Signatures {
  private static final int SHOWN =
      Modifier.PROTECTED | Modifier.ABSTRACT | Modifier.STATIC | Modifier.FINAL;
  private static final Set<Type> IMPLIED = Set.of(Object.class, Record.class, Annotation.class);
  private static final Set<String> OF_OBJECT = Set.of("equals", "hashCode", "toString");

  private Signatures() {}

  static boolean isVisible(Class<?> type) {
    return isVisible(type.getModifiers())
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }

  static String of(Class<?> type) {
    Stream<String> members =
        Stream.of(
                visible(type.getDeclaredFields())
                    .filter(field -> !field.isEnumConstant())
                    .map(Signatures::field),
                visible(type.getDeclaredConstructors()).map(made -> "new" + parameters(made)),
                visible(type.getDeclaredMethods())
                    .filter(
                        method ->
                            !OF_OBJECT.contains(method.getName())
                                || Modifier.isStatic(method.getModifiers()))
                    .map(Signatures::method))
            .flatMap(Stream::sorted);
    // The most common packages only make the lines longer.
    return (header(type) + "\n" + members.map(line -> "  " + line + "\n").collect(joining()))
        .replaceAll("(java\\.lang|java\\.util|" + type.getPackageName() + ")\\.(?=[A-Z])", "");
  }

  private static String header(Class<?> type) {
    String name = type.getName() + variables(type);
    if (type.isAnnotation()) {
      Target target = type.getAnnotation(Target.class);
      Retention retention = type.getAnnotation(Retention.class);
      return "@interface "
          + name
          + (target == null ? "" : " on " + Arrays.toString(target.value()))
          + (retention == null ? "" : " kept in " + retention.value());
    }
    if (type.isEnum()) {
      return "enum " + name + list(" { ", type.getEnumConstants(), " }", Object::toString);
    }
    Type[] supertypes =
        Stream.concat(
                Stream.ofNullable(type.getGenericSuperclass()),
                Stream.of(type.getGenericInterfaces()))
            .filter(supertype -> !IMPLIED.contains(supertype))
            .toArray(Type[]::new);
    String declaration =
        type.isRecord()
            ? "record "
                + name
                + "("
                + list("", type.getRecordComponents(), "", RecordComponent::getName)
                + ")"
            : type.isInterface()
                ? "interface " + name
                : modifiers(type.getModifiers()) + "class " + name;
    return (type.isSealed() ? "sealed " : "")
        + declaration
        + list(" : ", supertypes, "", Type::getTypeName);
  }

  private static String field(Field field) {
    String text =
        modifiers(field.getModifiers()) + use(field.getAnnotatedType()) + " " + field.getName();
    if (!Modifier.isStatic(field.getModifiers())
        || !(field.getType().isPrimitive() || field.getType() == String.class)) {
      return text;
    }
    // Users' class files hold a constant's value.
    try {
      return text + " = " + value(field.get(null));
    } catch (IllegalAccessException e) {
      throw new LinkageError(field + " cannot be read", e);
    }
  }

  private static String method(Method method) {
    return modifiers(method.getModifiers())
        + method.getName()
        + parameters(method)
        + ": "
        + use(method.getAnnotatedReturnType())
        + (method.getDefaultValue() == null ? "" : " = " + value(method.getDefaultValue()));
  }

  private static String parameters(Executable executable) {
    String types = list("", executable.getAnnotatedParameterTypes(), "", Signatures::use);
    return variables(executable)
        + "("
        + (executable.isVarArgs() ? types.replaceFirst("\\[]$", "...") : types)
        + ")"
        + list(" throws ", executable.getGenericExceptionTypes(), "", Type::getTypeName);
  }

  private static String variables(GenericDeclaration declaration) {
    return list(
        "<",
        declaration.getTypeParameters(),
        ">",
        variable ->
            variable.getName()
                + list(" extends ", variable.getBounds(), "", Type::getTypeName)
                    .replace(" extends java.lang.Object", ""));
  }

  private static String use(AnnotatedType type) {
    return (type.isAnnotationPresent(Nullable.class) ? "@Nullable " : "")
        + type.getType().getTypeName();
  }

  private static String value(Object value) {
    if (value instanceof Object[] values) {
      return Arrays.toString(values);
    }
    if (value instanceof Float || value instanceof Double) {
      // The digits of toString changed in JDK 19.
      return Double.toHexString(((Number) value).doubleValue());
    }
    return value instanceof String ? "\"" + value + "\"" : value.toString();
  }

  private static String modifiers(int modifiers) {
    return (modifiers & SHOWN) == 0 ? "" : Modifier.toString(modifiers & SHOWN) + " ";
  }

  private static <T> String list(
      String before, T[] items, String after, Function<T, String> print) {
    return items.length == 0
        ? ""
        : Stream.of(items).map(print).collect(joining(", ", before, after));
  }

  private static <M extends Member> Stream<M> visible(M[] members) {
    return Stream.of(members)
        .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic());
  }

  private static boolean isVisible(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }
}

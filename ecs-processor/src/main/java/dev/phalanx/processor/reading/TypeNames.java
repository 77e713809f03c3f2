package dev.phalanx.processor.reading;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Copies types out of the compiler, keeping JSpecify's {@code @Nullable}. */
final class TypeNames {
  private static final ClassName NULLABLE = ClassName.get("org.jspecify.annotations", "Nullable");

  private TypeNames() {}

  static TypeName of(TypeMirror type) {
    TypeName bare = bare(type);
    boolean isNullable =
        Mirrors.find(type.getAnnotationMirrors(), NULLABLE.canonicalName()).isPresent();
    return isNullable && !bare.isPrimitive() ? nullable(bare) : bare;
  }

  static TypeName nullable(TypeName type) {
    return type.withoutAnnotations().annotated(AnnotationSpec.builder(NULLABLE).build());
  }

  /** A type and all the types inside it: arguments, owners, bounds and array components. */
  static Stream<TypeMirror> parts(TypeMirror type) {
    Stream<? extends TypeMirror> inner =
        switch (type.getKind()) {
          case ARRAY -> Stream.of(((ArrayType) type).getComponentType());
          case DECLARED ->
              Stream.concat(
                  Stream.of(((DeclaredType) type).getEnclosingType())
                      .filter(owner -> owner.getKind() != TypeKind.NONE),
                  ((DeclaredType) type).getTypeArguments().stream());
          case WILDCARD ->
              Stream.of(
                      ((WildcardType) type).getExtendsBound(),
                      ((WildcardType) type).getSuperBound())
                  .filter(Objects::nonNull);
          default -> Stream.empty();
        };
    return Stream.concat(Stream.of(type), inner.flatMap(TypeNames::parts));
  }

  /** Eclipse's compiler leaves the type variables of an inner class's owner in its own erasure. */
  static TypeName erasure(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> ArrayTypeName.of(erasure(((ArrayType) type).getComponentType()));
      case DECLARED -> ClassName.get(Mirrors.declared(type).orElseThrow());
      case TYPEVAR -> erasure(((TypeVariable) type).getUpperBound());
      case INTERSECTION -> erasure(((IntersectionType) type).getBounds().get(0));
      default -> TypeName.get(type);
    };
  }

  /** The name of a type's erasure, without annotations. One that is not found is as written. */
  static String erasedName(TypeMirror type) {
    return type.getKind() != TypeKind.DECLARED
            && parts(type).anyMatch(part -> part.getKind() == TypeKind.ERROR)
        ? type.toString().replaceAll("@\\S+ ", "")
        : erasure(type).toString();
  }

  private static TypeName bare(TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY) {
      return ArrayTypeName.of(of(((ArrayType) type).getComponentType()));
    }
    if (TypeName.get(type) instanceof ParameterizedTypeName generic
        && ((DeclaredType) type).getEnclosingType().getKind() == TypeKind.NONE) {
      TypeName[] arguments =
          ((DeclaredType) type)
              .getTypeArguments().stream().map(TypeNames::of).toArray(TypeName[]::new);
      return ParameterizedTypeName.get(generic.rawType, arguments);
    }
    return TypeName.get(type);
  }
}

package dev.phalanx.internal.value;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Copies a record that is not stored field by field, such as the element of a list. No code is
 * generated for one, so this takes reflection.
 */
final class RecordCopies {
  private static final ClassValue<RecordCopies> BY_CLASS =
      new ClassValue<>() {
        @Override
        protected RecordCopies computeValue(Class<?> type) {
          return new RecordCopies(type);
        }
      };

  private final Class<?> type;
  private final Method[] accessors;
  private final Constructor<?> constructor;
  private final boolean isAccessible;
  private final boolean declaresCollection;

  private RecordCopies(Class<?> type) {
    this.type = type;
    RecordComponent[] components = type.getRecordComponents();
    accessors = Arrays.stream(components).map(RecordComponent::getAccessor).toArray(Method[]::new);
    try {
      constructor =
          type.getDeclaredConstructor(
              Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
    } catch (NoSuchMethodException e) {
      throw new LinkageError(type + " has no canonical constructor", e);
    }
    isAccessible =
        constructor.trySetAccessible()
            && Arrays.stream(accessors).allMatch(Method::trySetAccessible);
    declaresCollection = declaresCollection(type, new HashSet<>());
  }

  static Object of(Object original, DeepCopy deep) {
    return BY_CLASS.get(original.getClass()).copy(original, deep);
  }

  private Object copy(Object original, DeepCopy deep) {
    if (!isAccessible) {
      if (declaresCollection) {
        throw refusal(
            "which its module hides",
            "Declare \"opens " + type.getPackageName() + " to dev.phalanx\"");
      }
      return deep.share(original);
    }
    try {
      @Nullable Object[] components = componentsOf(original);
      @Nullable Object[] copies = components.clone();
      if (!deep.copyInPlace(copies)) {
        return original;
      }
      Object copy = constructor.newInstance(copies);
      for (int i = 0; i < copies.length; i++) {
        if (copies[i] == components[i] && !Objects.equals(copies[i], accessors[i].invoke(copy))) {
          throw refusal(
              "whose constructor changes " + accessors[i].getName() + " each time",
              "Compute that in a factory method");
        }
      }
      return copy;
    } catch (InvocationTargetException e) {
      throw refusal("which threw " + e.getCause(), "Let its constructor take its own components");
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(type + " was accessible a moment ago", e);
    }
  }

  private @Nullable Object[] componentsOf(Object value) throws ReflectiveOperationException {
    @Nullable Object[] components = new Object[accessors.length];
    for (int i = 0; i < components.length; i++) {
      components[i] = accessors[i].invoke(value);
    }
    return components;
  }

  private Uncopyable refusal(String reason, String fix) {
    return new Uncopyable("it holds the record " + type.getTypeName() + ", " + reason, fix);
  }

  private static boolean declaresCollection(Class<?> type, Set<Class<?>> seen) {
    return type.isArray()
        || Collection.class.isAssignableFrom(type)
        || Map.class.isAssignableFrom(type)
        || (type.isRecord()
            && seen.add(type)
            && Arrays.stream(type.getRecordComponents())
                .anyMatch(component -> declaresCollection(component.getType(), seen)));
  }
}

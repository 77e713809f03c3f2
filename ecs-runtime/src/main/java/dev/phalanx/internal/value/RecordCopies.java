package dev.phalanx.internal.value;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Copies a record that is not stored field by field, such as the element of a list. No code is
 * generated for one, so this takes reflection, and checks each copy against its original.
 */
final class RecordCopies {
  private static final ByClass<RecordCopies> BY_CLASS = new ByClass<>();

  // Every order of seven fields of one type.
  private static final int MAX_GUESSES = 5040;

  private final Class<?> type;
  private final List<Field> fields;
  // Each field, or its accessor where a module hides the field.
  private final List<AccessibleObject> readers = new ArrayList<>();
  private final List<Constructor<?>> constructors = new ArrayList<>();
  private final boolean isAccessible;
  private final boolean declaresCollection;
  private volatile @Nullable ConstructorCall likeliest;

  private RecordCopies(Class<?> type) {
    this.type = type;
    fields = Members.fieldsOf(type);
    fields.forEach(field -> readers.add(readerOf(field)));
    isAccessible = readers.stream().allMatch(Members::open);
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (ConstructorCall.fits(constructor, fields) && Members.open(constructor)) {
        constructors.add(constructor);
      }
    }
    if (!constructors.isEmpty()) {
      likeliest = ConstructorCall.guesses(constructors.get(0), fields, 1).get(0);
    }
    declaresCollection = declaresCollection(type, new HashSet<>());
  }

  static Object of(Object original, DeepCopy deep) {
    return BY_CLASS.get(original.getClass(), RecordCopies::new).copy(original, deep);
  }

  private Object copy(Object original, DeepCopy deep) {
    if (!isAccessible) {
      if (declaresCollection) {
        String packageName = type.getName().replaceFirst("\\.[^.]*$", "");
        throw refusal(
            "which its module hides", "Declare \"opens " + packageName + " to dev.phalanx\"");
      }
      return deep.share(original);
    }
    @Nullable Object[] components = componentsOf(original);
    @Nullable Object[] copies = components.clone();
    return deep.copyInPlace(copies) ? rebuild(components, copies) : original;
  }

  private Object rebuild(@Nullable Object[] components, @Nullable Object[] copies) {
    ConstructorCall first = likeliest;
    if (first == null) {
      throw refusal("whose constructor a shrinker has changed", "Keep its members");
    }
    try {
      return construct(first, components, copies);
    } catch (Uncopyable refusal) {
      for (Constructor<?> constructor : constructors) {
        for (ConstructorCall guess : ConstructorCall.guesses(constructor, fields, MAX_GUESSES)) {
          try {
            Object copy = construct(guess, components, copies);
            likeliest = guess;
            return copy;
          } catch (Uncopyable wrongGuess) {
            // The first refusal says the most.
          }
        }
      }
      throw refusal;
    }
  }

  private Object construct(
      ConstructorCall call, @Nullable Object[] components, @Nullable Object[] copies) {
    Object copy;
    try {
      copy = call.invoke(copies);
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
    @Nullable Object[] results = componentsOf(copy);
    for (int i = 0; i < results.length; i++) {
      if (results[i] != copies[i] && !isAlike(results[i], components[i], copies[i])) {
        throw refusal(
            "whose constructor changes " + fields.get(i).getName() + " each time",
            "Compute that in a factory method");
      }
    }
    return copy;
  }

  /** A constructor may copy or wrap what it is given, as it did for the original. */
  private static boolean isAlike(
      @Nullable Object result, @Nullable Object original, @Nullable Object given) {
    if (result == null || original == null || result.getClass() != original.getClass()) {
      return false;
    }
    // Queues have no equals.
    return Objects.deepEquals(result, given)
        || (result instanceof Collection<?> ours
            && given instanceof Collection<?> theirs
            && Objects.deepEquals(ours.toArray(), theirs.toArray()));
  }

  private @Nullable Object[] componentsOf(Object value) {
    @Nullable Object[] components = new Object[readers.size()];
    try {
      for (int i = 0; i < components.length; i++) {
        components[i] =
            readers.get(i) instanceof Method accessor
                ? accessor.invoke(value)
                : fields.get(i).get(value);
      }
    } catch (ReflectiveOperationException e) {
      throw failure(e);
    }
    return components;
  }

  private Uncopyable failure(ReflectiveOperationException e) {
    if (e instanceof InvocationTargetException) {
      return refusal("which threw " + e.getCause(), "Let its constructor take its own components");
    }
    throw new LinkageError(type + " was accessible a moment ago", e);
  }

  private Uncopyable refusal(String reason, String fix) {
    return new Uncopyable("it holds the record " + type.getTypeName() + ", " + reason, fix);
  }

  private static AccessibleObject readerOf(Field field) {
    try {
      return Members.open(field) ? field : field.getDeclaringClass().getMethod(field.getName());
    } catch (NoSuchMethodException renamed) {
      return field;
    }
  }

  private static boolean declaresCollection(Class<?> type, Set<Class<?>> seen) {
    return type.isArray()
        || Collection.class.isAssignableFrom(type)
        || Map.class.isAssignableFrom(type)
        || (Record.class.isAssignableFrom(type)
            && seen.add(type)
            && Members.fieldsOf(type).stream()
                .anyMatch(field -> declaresCollection(field.getType(), seen)));
  }
}

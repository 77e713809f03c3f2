package dev.phalanx.internal.value;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A guess at how a record's constructor takes its fields. D8 and shrinkers drop the list of
 * components, which leaves only the types to go by.
 *
 * @param fieldOfParameter indexes into the record's fields
 */
record ConstructorCall(Constructor<?> constructor, List<Integer> fieldOfParameter) {

  /** Returns the first calls that the types allow, starting with the one in the fields' order. */
  static List<ConstructorCall> guesses(Constructor<?> constructor, List<Field> fields, int most) {
    List<ConstructorCall> guesses = new ArrayList<>();
    extend(constructor, fields, new ArrayList<>(), guesses, most);
    return guesses;
  }

  /** Whether its parameters are of the fields' types, in any order. */
  static boolean fits(Constructor<?> constructor, List<Field> fields) {
    List<Class<?>> left = new ArrayList<>(List.of(constructor.getParameterTypes()));
    return fields.stream().allMatch(field -> left.remove(field.getType())) && left.isEmpty();
  }

  Object invoke(@Nullable Object[] values) throws ReflectiveOperationException {
    @Nullable Object[] arguments = new Object[values.length];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = values[fieldOfParameter.get(i)];
    }
    return constructor.newInstance(arguments);
  }

  private static void extend(
      Constructor<?> constructor,
      List<Field> fields,
      List<Integer> chosen,
      List<ConstructorCall> guesses,
      int most) {
    if (chosen.size() == fields.size()) {
      guesses.add(new ConstructorCall(constructor, List.copyOf(chosen)));
      return;
    }
    Class<?> wanted = constructor.getParameterTypes()[chosen.size()];
    for (int field = 0; field < fields.size() && guesses.size() < most; field++) {
      if (fields.get(field).getType() == wanted && !chosen.contains(field)) {
        chosen.add(field);
        extend(constructor, fields, chosen, guesses, most);
        chosen.remove(chosen.size() - 1);
      }
    }
  }
}

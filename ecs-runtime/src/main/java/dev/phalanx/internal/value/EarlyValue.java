package dev.phalanx.internal.value;

import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A template's value from before its schema was loaded, in a game whose classes have been renamed.
 * Nothing then leads from the value to its descriptor, so this notes what its fields hold, and
 * freezes that once the descriptor has announced itself.
 */
public final class EarlyValue {
  private final Object given;
  // A record is copied whole, and a class field by field.
  private final Object copy;
  private final Map<Field, @Nullable Object> fields = new LinkedHashMap<>();

  private EarlyValue(Object given) {
    this.given = given;
    if (given instanceof Record) {
      copy = Prototype.copyIfPossible(given);
      return;
    }
    copy = given;
    for (Field field : Members.fieldsOf(given.getClass())) {
      if (Members.open(field)) {
        Object value = Members.read(field, given);
        fields.put(field, value == null ? null : Prototype.copyIfPossible(value));
      }
    }
  }

  /** Like {@link Prototype#freeze}, with no world at hand. */
  public static Object freeze(Object part) {
    Class<?> type = part.getClass();
    if (part instanceof Prototype || part instanceof EarlyValue || Immutables.includes(type)) {
      return part;
    }
    Layouts.introduce(type);
    return Layouts.isKnown(type) ? Prototype.freeze(part) : new EarlyValue(part);
  }

  public Class<?> javaType() {
    return given.getClass();
  }

  /** Returns the frozen part, or the value as given while it is not known to be a fragment. */
  Object settle() {
    Layout layout = Layouts.of(javaType());
    if (layout == null) {
      return given;
    }
    if (layout.isRecord()) {
      return Prototype.freeze(copy);
    }
    // A Kotlin data class of vals is its own shallow copy.
    Object shallow = layout.shallowCopy(given);
    Object asItWas = shallow != given ? shallow : layout.valueOf(layout.cellsOf(given));
    fields.forEach((field, value) -> Members.write(field, asItWas, value));
    return Prototype.freeze(asItWas);
  }
}

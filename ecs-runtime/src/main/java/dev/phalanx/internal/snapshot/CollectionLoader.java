package dev.phalanx.internal.snapshot;

import dev.phalanx.internal.composite.Composites;
import dev.phalanx.internal.composite.Order;
import dev.phalanx.internal.image.Encoding;
import dev.phalanx.internal.image.Items;
import dev.phalanx.internal.image.SavedField;
import dev.phalanx.spi.Field;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds a present field's collections from saved ones. What is inside them migrates as fields do:
 * numbers widen, and enum constants and the components of records go by name.
 */
final class CollectionLoader {
  /** Stands for an enum constant that is gone. */
  private static final Object LOST = new Object();

  private final String name;
  private final Losses losses;

  private CollectionLoader(String name, Losses losses) {
    this.name = name;
    this.losses = losses;
  }

  /** Returns the values by row, or null having noted that they do not fit. */
  static @Nullable Object @Nullable [] load(SavedColumn from, Field field, Losses losses) {
    CollectionLoader loader = new CollectionLoader(from.name(), losses);
    byte[][] encoded = (byte[][]) from.array();
    @Nullable Object[] values = new Object[from.type().rows];
    try {
      for (int row = 0; row < values.length; row++) {
        if (encoded[row] != null) {
          values[row] =
              loader.convert(from.field(), field, Items.fromBytes(from.field(), encoded[row]));
        }
      }
      return values;
    } catch (RuntimeException e) {
      losses.add(from.name(), "it cannot be built again, as " + e.getMessage());
      return null;
    }
  }

  private @Nullable Object convert(SavedField saved, Field field, @Nullable Object item) {
    if (item == null && !field.type().isPrimitive()) {
      return null;
    } else if (item instanceof Items items && fits(saved.encoding(), field.form())) {
      return field.form() == Field.Form.RECORD
          ? record(saved, field, items)
          : collection(saved, field, items);
    } else if (item instanceof Short code
        && saved.encoding() == Encoding.ENUM
        && field.type().isEnum()) {
      return code == 0 ? null : constant(saved.constants().get(code - 1), field);
    }
    Encoding from = (saved.encoding() == Encoding.BOXED ? saved.partAt(0) : saved).encoding();
    Encoding to = Encoding.of(MethodType.methodType(field.type()).unwrap().returnType());
    if (item != null && from == to) {
      return item;
    }
    Object widened = null;
    if (item != null && from.isPrimitive()) {
      Object one = from.newArray(1);
      Array.set(one, 0, item);
      widened = Widening.widen(one, 1, from, to);
    }
    if (widened == null) {
      throw new IllegalArgumentException(
          "a saved "
              + (item == null ? "null" : from)
              + " does not fit its "
              + field.name()
              + ", which is now "
              + field.typeName());
    }
    return Array.get(widened, 0);
  }

  private static boolean fits(Encoding saved, Field.@Nullable Form form) {
    return form != null
        && switch (form) {
          case LIST, SET -> saved == Encoding.LIST || saved == Encoding.SET;
          case MAP -> saved == Encoding.MAP;
          case RECORD -> saved == Encoding.RECORD;
        };
  }

  /** An element or entry with a lost constant is left out, but an array keeps its positions. */
  private Object collection(SavedField saved, Field field, Items items) {
    if (items.array().getClass() == field.type()) {
      return items.array();
    }
    int stride = field.parts().size();
    List<@Nullable Object> kept = new ArrayList<>(items.size());
    for (int i = 0; i < items.size(); i++) {
      kept.add(convert(saved.partAt(i), Composites.partAt(field, i), items.get(i)));
      if ((i + 1) % stride == 0
          && (kept.get(kept.size() - 1) == LOST || kept.get(kept.size() - stride) == LOST)) {
        kept.subList(kept.size() - stride, kept.size()).clear();
        if (field.type().isArray()) {
          kept.add(null);
        }
      }
    }
    return Composites.joinAll(field, kept.toArray(), items.order());
  }

  private Object record(SavedField saved, Field field, Items items) {
    @Nullable Object[] components = new Object[field.parts().size()];
    for (int i = 0; i < items.size(); i++) {
      int index = componentFor(saved.partAt(i).name(), saved, field);
      if (index < 0) {
        losses.add(
            name + "." + saved.partAt(i).name(), field.typeName() + " has no such component");
      } else if (!field.parts().get(index).isTransient()) {
        Object value = convert(saved.partAt(i), field.parts().get(index), items.get(i));
        components[index] = value == LOST ? null : value;
      }
    }
    return Composites.join(field, components, Order.AS_ADDED);
  }

  /** A former name counts only for a component that was not saved under its present one. */
  private static int componentFor(String savedName, SavedField saved, Field field) {
    int found = -1;
    for (int index = 0; index < field.parts().size(); index++) {
      Field part = field.parts().get(index);
      if (part.formerNames().contains(savedName)
          && saved.parts().stream().noneMatch(other -> other.name().equals(part.name()))) {
        return index;
      }
      found = part.name().equals(savedName) ? index : found;
    }
    return found;
  }

  private Object constant(String savedName, Field field) {
    Object found = LOST;
    for (Enum<?> constant : field.constants()) {
      if (constant.name().equals(savedName)) {
        return constant;
      }
      found = constant.name().equals(field.formerConstants().get(savedName)) ? constant : found;
    }
    if (found == LOST) {
      losses.add(name + "." + savedName, field.typeName() + " has no such constant");
    }
    return found;
  }
}

package dev.phalanx.internal.snapshot;

import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.composite.Composites;
import dev.phalanx.internal.composite.Order;
import dev.phalanx.internal.image.Encoding;
import dev.phalanx.internal.image.Items;
import dev.phalanx.internal.image.SavedField;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.Field;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the value of a field that holds a collection into its saved items. */
final class CollectionSaver {
  private long items;

  private CollectionSaver() {}

  /** Describes a field that has a form, or one of its parts. */
  static SavedField describe(Field field) {
    Field.Form form = field.form();
    if (form != null) {
      Encoding encoding =
          switch (form) {
            case LIST -> Encoding.LIST;
            case SET -> Encoding.SET;
            case MAP -> Encoding.MAP;
            case RECORD -> Encoding.RECORD;
          };
      return new SavedField(
          field.name(),
          encoding,
          List.of(),
          field.parts().stream()
              .filter(part -> !part.isTransient())
              .map(CollectionSaver::describe)
              .collect(toList()));
    }
    Class<?> unboxed = MethodType.methodType(field.type()).unwrap().returnType();
    SavedField single =
        new SavedField(field.name(), Encoding.of(unboxed), TypeSaver.constantsOf(field), List.of());
    return unboxed == field.type()
        ? single
        : new SavedField(field.name(), Encoding.BOXED, List.of(), List.of(single));
  }

  static byte[] save(Declaration owner, Field field, SavedField description, Object value) {
    try {
      return new CollectionSaver().itemsOf(field, value).toBytes(description);
    } catch (RuntimeException e) {
      throw new IllegalStateException(
          owner + "." + field.name() + " cannot be saved: " + e.getMessage() + ".", e);
    }
  }

  private Items itemsOf(Field field, Object value) {
    if (field.type().isArray() && field.parts().get(0).type().isPrimitive()) {
      count(Array.getLength(value));
      return new Items(Order.AS_ADDED, value);
    }
    Order order = field.form() == Field.Form.RECORD ? Order.AS_ADDED : Order.of(value);
    @Nullable Object[] given = Composites.split(field, value);
    List<@Nullable Object> saved = new ArrayList<>(given.length);
    for (int i = 0; i < given.length; i++) {
      Field part = Composites.partAt(field, i);
      if (!part.isTransient()) {
        count(1);
        saved.add(itemOf(part, given[i]));
      }
    }
    return new Items(order, saved.toArray());
  }

  private @Nullable Object itemOf(Field part, @Nullable Object value) {
    if (part.type().isEnum()) {
      return Field.code((Enum<?>) part.type().cast(value));
    }
    return value != null && part.form() != null ? itemsOf(part, value) : value;
  }

  private void count(int more) {
    items += more;
    if (items > Items.LIMIT) {
      throw new IllegalArgumentException(
          "it has more than the limit of "
              + Items.LIMIT
              + " items. Spread them over several entities, or give the builder a codec for the field");
    }
  }
}

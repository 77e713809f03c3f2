package dev.phalanx.internal.snapshot;

import static java.util.stream.Collectors.toList;

import dev.phalanx.Lifecycle;
import dev.phalanx.annotations.Transient;
import dev.phalanx.internal.image.Encoding;
import dev.phalanx.internal.image.SavedField;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.State;
import dev.phalanx.spi.StatefulType;
import java.io.DataOutput;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A processor or subsystem of one world, and the state that snapshots take from it. */
final class Owner {
  final StatefulType type;

  private final Object instance;
  private final Codecs codecs;
  private final State state;
  private final boolean savesItself;
  private final boolean hidesFields;

  // Indexes into the state's fields.
  private final int[] captured;
  private final List<SavedField> description;

  Owner(StatefulType type, Object instance, Codecs codecs) {
    this.type = type;
    this.instance = instance;
    this.codecs = codecs;
    state = type.state();
    boolean isSubclass = instance.getClass() != type.javaType();
    // Also where it seems no subclass, since a shrinker may have merged the two classes.
    savesItself = !type.isPresentation() && (state.savesItself() || overridesSave(instance));
    hidesFields =
        isSubclass
            && !type.isPresentation()
            && !savesItself
            && !state.isTransient()
            && !instance.getClass().isAnnotationPresent(Transient.class);
    captured =
        IntStream.range(0, state.fields().size())
            .filter(i -> !field(i).isTransient() && !isSavedByHand(field(i)))
            .toArray();
    description =
        Arrays.stream(captured).mapToObj(i -> codecs.describe(type, field(i))).collect(toList());
  }

  /** Returns the field that a path such as {@code origin.x} starts with. */
  static String rootOf(String path) {
    int dot = path.indexOf('.');
    return dot < 0 ? path : path.substring(0, dot);
  }

  /** Returns a clause for each field that is neither saved nor left out. */
  List<String> unaccounted() {
    List<String> clauses =
        new ArrayList<>(savesItself && !state.savesItself() ? List.of() : state.unsavable());
    if (hidesFields) {
      clauses.add(
          type
              + " is a "
              + instance.getClass().getName()
              + ", whose fields the compiler did not see");
    }
    for (int index : captured) {
      Field field = field(index);
      if (Encoding.of(field.type()) == Encoding.CODEC
          && field.form() == null
          && !codecs.has(type, field)) {
        clauses.add(type + "." + field.name() + " needs a codec for " + field.typeName());
      }
    }
    return clauses;
  }

  boolean savesItself() {
    return savesItself;
  }

  boolean hasState() {
    return savesItself || !state.fields().isEmpty();
  }

  /** Returns what puts it back as it is now. */
  Runnable backUp() {
    @Nullable Object[] values = read();
    byte[] bytes = savesItself ? save() : null;
    return () -> {
      if (bytes != null) {
        load(bytes);
      }
      write(values);
    };
  }

  boolean canLoad() {
    return instance instanceof Lifecycle && !type.isPresentation();
  }

  /** Returns its fields as an image holds them, or null if it has none to save. */
  @Nullable SavedType captureFields() {
    if (captured.length == 0) {
      return null;
    }
    SavedType saved = new SavedType(type.name(), Kind.STATE, false, description);
    saved.reserve(1);
    saved.rows = 1;
    @Nullable Object[] values = read();
    for (int i = 0; i < captured.length; i++) {
      Field field = field(captured[i]);
      Object value = values[captured[i]];
      if (value != null) {
        Array.set(saved.arrays[i], 0, encode(field, description.get(i), value));
      }
      if (value != null && field.isRecord() && isConstant(field)) {
        saved.records.put(field.name(), value);
      }
    }
    saved.capturedBy = type;
    return saved;
  }

  byte[] save() {
    return Bytes.write(type.name() + ".save", ((Lifecycle) instance)::save);
  }

  void load(byte[] bytes) {
    Bytes.read(
        type.name() + ".load",
        bytes,
        in -> {
          ((Lifecycle) instance).load(in);
          return instance;
        });
  }

  private @Nullable Object[] read() {
    return type.readState(instance);
  }

  private void write(@Nullable Object[] values) {
    try {
      type.writeState(instance, values);
    } catch (RuntimeException e) {
      throw new IllegalArgumentException(
          "The saved fields of " + type + " cannot be rebuilt: " + e, e);
    }
  }

  boolean lacksFields(@Nullable Source[] sources) {
    for (int index : captured) {
      Source source = sources[index];
      if (source == null || source.hasLost()) {
        return true;
      }
    }
    return false;
  }

  /** Assigns the fields that have a source, and leaves the others as they are. */
  void assign(@Nullable Source[] sources) {
    @Nullable Object[] values = read();
    for (int index = 0; index < values.length; index++) {
      Field field = field(index);
      Source source = sources[index];
      if (field.isRecord()) {
        values[index] = recordFrom(sources, index, values[index]);
      } else if (source != null && !source.hasLost()) {
        values[index] = decode(field, Array.get(source.values(), 0));
      } else if (values[index] == null && field.type().isPrimitive()) {
        values[index] = Array.get(Array.newInstance(field.type(), 1), 0);
      }
    }
    write(values);
  }

  private @Nullable Object recordFrom(
      @Nullable Source[] sources, int index, @Nullable Object present) {
    Source source = sources[index];
    if (source == null) {
      // Fields that were gathered into a record bring it into being.
      return componentsOf(field(index)).anyMatch(component -> sources[component] != null)
          ? State.REBUILD
          : present;
    }
    if (!((boolean[]) source.values())[0]) {
      return null;
    }
    SavedType saved = source.type();
    return saved.capturedBy == type
        ? saved.records.getOrDefault(field(index).name(), State.REBUILD)
        : State.REBUILD;
  }

  /** Whether a record can be handed back as it is, with no second run of its constructor. */
  private boolean isConstant(Field record) {
    return componentsOf(record)
        .mapToObj(this::field)
        .allMatch(part -> part.isTransient() || Encoding.of(part.type()) != Encoding.CODEC);
  }

  private IntStream componentsOf(Field record) {
    return IntStream.range(0, state.fields().size())
        .filter(i -> field(i).name().startsWith(record.name() + "."));
  }

  private Object encode(Field field, SavedField saved, Object value) {
    return switch (Encoding.of(field.type())) {
      case ENUM -> Field.code((Enum<?>) value);
      case CODEC -> codecs.encode(type, field, saved, value);
      case BOOLEAN -> field.isRecord() || (boolean) value;
      default -> value;
    };
  }

  private static @Nullable Object decode(Field field, @Nullable Object value) {
    if (value instanceof Short code && field.type().isEnum()) {
      return code == 0 ? null : field.constants().get(code - 1);
    }
    return value;
  }

  private boolean isSavedByHand(Field field) {
    return state.savedByHand().contains(rootOf(field.name()));
  }

  private Field field(int index) {
    return state.fields().get(index);
  }

  private static boolean overridesSave(Object instance) {
    try {
      // ProGuard and R8 follow a look-up that is all literals, and rename the method in it.
      String save = Lifecycle.class.getMethod("save", DataOutput.class).getName();
      return instance instanceof Lifecycle
          && instance.getClass().getMethod(save, DataOutput.class).getDeclaringClass()
              != Lifecycle.class;
    } catch (NoSuchMethodException e) {
      throw new LinkageError("A shrinker has removed Lifecycle.save", e);
    }
  }
}

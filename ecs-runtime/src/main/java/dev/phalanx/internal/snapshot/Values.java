package dev.phalanx.internal.snapshot;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.image.Original;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the objects of a restore: shared values, chunk values and signals. */
final class Values {
  /** The constant shared values, each under itself. */
  final Map<Object, Object> interned = new HashMap<>();

  private final Matching matching;
  private final Codecs codecs;
  private final boolean isSameWorld;
  private final Map<StoredType, Object[]> shared = new HashMap<>();
  private final List<Runnable> rewinds = new ArrayList<>();

  Values(Matching matching, Codecs codecs, boolean isSameWorld) {
    this.matching = matching;
    this.codecs = codecs;
    this.isSameWorld = isSameWorld;
  }

  /** Returns the one instance for a saved row of a shared fragment. */
  Object shared(StoredType type, int row) {
    Object[] known = shared.computeIfAbsent(type, absent -> new Object[saved(type).rows]);
    if (known[row] == null) {
      known[row] = canonical(type, build(type, row));
    }
    return known[row];
  }

  Object canonical(StoredType type, Object value) {
    return type.kind == Kind.CONSTANT_SHARED
        ? interned.computeIfAbsent(value, first -> first)
        : value;
  }

  /** Returns the value of a saved row. Its constructor may refuse what was saved. */
  Object build(StoredType type, int row) {
    List<Original> originals = saved(type).originals;
    Original original =
        row < originals.size() && originals.get(row).type() == type.descriptor
            ? originals.get(row)
            : null;
    if (original != null && type.descriptor.isRecord() && isUnchanged(original, row)) {
      return original.value();
    }
    try {
      FieldColumn fields = fieldsOf(type, row, original);
      Object value = fields.read(0);
      if (value == null && original != null && saved(type).fields.isEmpty()) {
        // A history has no fields of a class that needs a codec and lacks one.
        return original.value();
      }
      requireNonNull(value, "it is null");
      // Templates and the game's own code may hold the instance, so it is the one to go back.
      if (original != null && isSameWorld && fields.readInto(0, value)) {
        rewinds.add(() -> fields.readInto(0, original.value()));
        return original.value();
      }
      return value;
    } catch (RuntimeException e) {
      throw new IllegalArgumentException("A saved " + type + " cannot be rebuilt: " + e, e);
    }
  }

  /** Gives the world's own mutable shared values their saved fields. */
  void rewind() {
    rewinds.forEach(Runnable::run);
  }

  private FieldColumn fieldsOf(StoredType type, int row, @Nullable Original original) {
    FieldColumn fields = type.descriptor.newColumn(1);
    fields.reset(0, 1);
    @Nullable Source[] sources = matching.sources(type.descriptor);
    for (int field = 0; field < sources.length; field++) {
      Source source = sources[field];
      if (source != null) {
        source.copy(row, fields.array(field), 0, 1);
      }
    }
    if (original != null) {
      fields.keepRecordsOf(original.fields());
    }
    return fields;
  }

  /** Whether the objects that a record refers to still encode as they did. */
  private boolean isUnchanged(Original original, int row) {
    @Nullable Source[] sources = matching.sources(original.type());
    for (int index = 0; index < sources.length; index++) {
      Source source = sources[index];
      if (source != null && source.from().array() instanceof byte[][] saved && saved[row] != null) {
        Object now = ((Object[]) original.fields().array(index))[0];
        if (!Arrays.equals(
            saved[row],
            codecs.encode(
                original.type(),
                original.type().fields().get(index),
                source.from().field(),
                now))) {
          return false;
        }
      }
    }
    return true;
  }

  private SavedType saved(StoredType type) {
    return requireNonNull(matching.savedType(type.descriptor));
  }
}

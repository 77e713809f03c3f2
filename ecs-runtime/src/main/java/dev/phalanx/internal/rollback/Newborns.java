package dev.phalanx.internal.rollback;

import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.collect.LongSet;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The entities that were spawned in the abandoned steps. A replay gives out their handles again,
 * mostly for the same things, but after a wrong guess for others.
 *
 * <p>One counts as the same if it has the same types, shared values, whole numbers, enums and
 * strings. Floats are left out, since a correction moves things.
 */
final class Newborns {
  private final Storage storage;
  private final HandleSet older = new HandleSet();
  private final Map<Long, List<@Nullable Object>> likenesses = new HashMap<>();

  Newborns(Storage storage) {
    this.storage = storage;
  }

  /** Notes those that are not among the living of the state that the world goes back to. */
  void capture(LongList living) {
    older.resetTo(living);
    likenesses.clear();
    for (Archetype at = storage.archetypes.first(); at != null; at = at.next()) {
      for (int position = 0; position < at.size(); position++) {
        if (!older.contains(at.entityAt(position))) {
          likenesses.put(at.entityAt(position), likenessAt(at.placeAt(position)));
        }
      }
    }
  }

  /** Returns the handles that now stand for other things. */
  LongSet strangers() {
    LongSet strangers = new LongSet();
    likenesses.forEach(
        (entity, likeness) -> {
          int place = storage.entities.place(entity);
          if (place != Table.NOWHERE && !likeness.equals(likenessAt(place))) {
            strangers.add(entity);
          }
        });
    likenesses.clear();
    return strangers;
  }

  private List<@Nullable Object> likenessAt(int place) {
    StoredChunk chunk = storage.chunks.at(place);
    List<@Nullable Object> likeness = new ArrayList<>();
    for (StoredType type : chunk.archetype.types) {
      likeness.add(type.kind == Kind.CONSTANT_SHARED ? chunk.value(type) : type);
    }
    for (StoredType type : chunk.archetype.fragments) {
      List<Field> fields = type.descriptor.isPresentation() ? List.of() : type.descriptor.fields();
      for (int i = 0; i < fields.size(); i++) {
        if (tellsApart(fields.get(i))) {
          likeness.add(Array.get(chunk.column(type).array(i), Table.row(place)));
        }
      }
    }
    return likeness;
  }

  private static boolean tellsApart(Field field) {
    return !field.isTransient()
        && field.type() != float.class
        && field.type() != double.class
        && (field.type() == String.class || !field.isObject());
  }
}

package dev.phalanx.internal.snapshot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.SavedEntity;
import dev.phalanx.Template;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.image.Span;
import dev.phalanx.internal.names.SourceName;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a user's migration over an image, and holds what it asked for. */
public final class Migration {
  /** A part to add or, if it is null, a type to remove. */
  record Edit(StoredType type, @Nullable Object part) {}

  private final Matching matching;
  private final Types types;
  private final Map<Integer, List<Edit>> edits = new LinkedHashMap<>();
  private final Map<String, Optional<SavedType>> typesByName = new HashMap<>();
  private final Map<String, Optional<SavedColumn>> fieldsByName = new HashMap<>();

  Migration(Matching matching, Types types) {
    this.matching = matching;
    this.types = types;
  }

  void run(Consumer<SavedEntity> hook, List<Span> spans) {
    for (Span span : spans) {
      for (int row = 0; row < span.archetype().rows(); row++) {
        Entity entity = new Entity(span, row);
        try {
          hook.accept(entity);
        } catch (RuntimeException e) {
          throw new IllegalArgumentException(
              "The migration failed for entity " + Entities.toString(entity.handle()) + ": " + e,
              e);
        } finally {
          entity.isOver = true;
        }
      }
    }
  }

  boolean isEmpty() {
    return edits.isEmpty();
  }

  /** Returns the edits, in order, for the entity at a position among the image's living. */
  List<Edit> editsAt(int position) {
    return edits.getOrDefault(position, List.of());
  }

  void forEachEdit(BiConsumer<Long, Edit> action) {
    edits.forEach(
        (position, list) ->
            list.forEach(edit -> action.accept(matching.image.living.get(position), edit)));
  }

  /** One entity, during one call of the migration. */
  public final class Entity implements SavedEntity {
    private final Span span;
    private final int row;
    private boolean isOver;

    private Entity(Span span, int row) {
      this.span = span;
      this.row = row;
    }

    @Override
    public long handle() {
      return matching.image.living.get(span.start() + row);
    }

    @Override
    public boolean has(String name) {
      SavedType type =
          typesByName
              .computeIfAbsent(
                  requireNonNull(name, "name is null"),
                  key -> Optional.ofNullable(matching.names.type(key)))
              .orElse(null);
      if (type == null) {
        return column(name) != null;
      }
      if (type.fields.isEmpty()) {
        matching.losses.carry(type.name);
      }
      return holds(type);
    }

    @Override
    public <T> @Nullable T get(String field, Class<T> type) {
      SavedColumn column = column(field);
      if (column == null) {
        throw new IllegalArgumentException(
            "It was saved with no field "
                + field
                + ". Check has(..) first. It has "
                + span.archetype().types().stream()
                    .flatMap(
                        saved ->
                            saved.fields.stream().map(known -> saved.name + "." + known.name()))
                    .collect(toList())
                + ".");
      }
      SavedType saved = column.type();
      Object value =
          saved.valueAt(column.index(), saved.kind == Kind.STATE ? 0 : span.rowIn(saved, row));
      if (value != null && !type.isInstance(value)) {
        throw new IllegalArgumentException(
            column.name()
                + " was saved as "
                + column.field().encoding()
                + ", which is no "
                + SourceName.simple(type)
                + ". Ask for "
                + SourceName.simple(value.getClass())
                + ".class.");
      }
      matching.losses.carry(column.name());
      return type.cast(value instanceof byte[] bytes ? bytes.clone() : value);
    }

    @Override
    public Number number(String field) {
      return requireNonNull(get(field, Number.class), () -> field + " is null, and no number.");
    }

    @Override
    public void add(Object part) {
      if (part instanceof Template || part instanceof ChildOf) {
        throw new IllegalArgumentException(
            "A migration cannot add " + part + ". Add values and classes, one at a time.");
      }
      StoredType type = types.ofPart(part);
      if (type.isShared() && part instanceof Class) {
        throw new IllegalArgumentException(
            "A migration cannot add " + type + ".class. Pass an instance.");
      }
      edit(
          new Edit(
              type,
              type.kind == Kind.FRAGMENT && !(part instanceof Class)
                  ? type.descriptor.copy(part)
                  : part));
    }

    @Override
    public void remove(Class<?> type) {
      edit(new Edit(types.of(type), null));
    }

    private void edit(Edit edit) {
      if (isOver) {
        throw new IllegalStateException(
            "A SavedEntity was changed after its call of the migration. Keep its handle(), and change the entity after the restore.");
      }
      edits.computeIfAbsent(span.start() + row, position -> new ArrayList<>(2)).add(edit);
    }

    private @Nullable SavedColumn column(String name) {
      return fieldsByName
          .computeIfAbsent(
              requireNonNull(name, "field is null"),
              key -> Optional.ofNullable(matching.names.field(key)))
          .filter(column -> holds(column.type()))
          .orElse(null);
    }

    private boolean holds(SavedType type) {
      return type.kind == Kind.STATE || span.has(type, row);
    }
  }
}

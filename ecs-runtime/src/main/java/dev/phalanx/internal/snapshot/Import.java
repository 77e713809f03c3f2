package dev.phalanx.internal.snapshot;

import static java.util.Objects.requireNonNull;

import dev.phalanx.SavedEntity;
import dev.phalanx.internal.change.Blueprint;
import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.image.Span;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** Reads a bundle as a blueprint in a world's types. It changes nothing in the world. */
final class Import {
  private final Types types;
  private final Matching matching;
  private final Values values;
  private final Map<StoredType, FragmentLoader> loaders = new HashMap<>();
  private final Map<Integer, Long> handles = new HashMap<>();

  Import(Types types, Matching matching, Values values) {
    this.types = types;
    this.matching = matching;
    this.values = values;
    Arrays.stream(matching.image.living.toArray())
        .forEach(handle -> handles.put(EntityTable.index(handle), handle));
  }

  /** Returns the bundle's own handles of its roots. */
  LongStream roots() {
    return Arrays.stream(matching.image.roots.toArray()).mapToLong(this::handleAt);
  }

  Blueprint read(Predicate<String> mayDrop, Consumer<SavedEntity> hook) {
    Image image = matching.image;
    List<Span> spans = Span.allOf(image);
    Migration migration = new Migration(matching, types);
    migration.run(hook, spans);
    matching.losses.throwUnless(mayDrop, image);
    Blueprint blueprint = new Blueprint();
    for (Span span : spans) {
      for (int row = 0; row < span.archetype().rows(); row++) {
        Map<StoredType, Object> parts = partsOf(span, row);
        migration.editsAt(span.start() + row).forEach(edit -> apply(edit, parts));
        blueprint.entities.put(image.living.get(span.start() + row), parts);
      }
    }
    for (int i = 0; i < image.links.size(); i += 3) {
      blueprint.links.add(
          new Blueprint.Link(
              handleAt(image.links.get(i)),
              handleAt(image.links.get(i + 1)),
              image.links.get(i + 2) != 0));
    }
    return blueprint;
  }

  private long handleAt(int slot) {
    return requireNonNull(handles.get(slot));
  }

  private Map<StoredType, Object> partsOf(Span span, int row) {
    Map<StoredType, Object> parts = new LinkedHashMap<>();
    for (SavedType saved : span.archetype().types()) {
      for (Declaration taker :
          span.has(saved, row) ? matching.takers(saved) : List.<Declaration>of()) {
        StoredType type = types.of(taker.javaType());
        if (type.kind == Kind.FRAGMENT) {
          FieldColumn value = type.descriptor.newColumn(1);
          loaders
              .computeIfAbsent(type, absent -> new FragmentLoader(type, matching))
              .copy(span, row, value, 0, 1);
          parts.put(type, value);
        } else {
          parts.put(
              type, type.isShared() ? values.shared(type, span.rowIn(saved, row)) : type.javaType);
        }
      }
    }
    return parts;
  }

  private static void apply(Migration.Edit edit, Map<StoredType, Object> parts) {
    StoredType type = edit.type();
    Object part = edit.part();
    if (part == null) {
      parts.remove(type);
    } else if (type.kind != Kind.FRAGMENT) {
      parts.put(type, part);
    } else if (StoredType.isValue(part) || !parts.containsKey(type)) {
      FieldColumn value = type.descriptor.newColumn(1);
      type.fill(value, 0, 1, part);
      parts.put(type, value);
    }
  }
}

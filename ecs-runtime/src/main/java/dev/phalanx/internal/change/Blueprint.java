package dev.phalanx.internal.change;

import dev.phalanx.internal.collect.LongSet;
import dev.phalanx.internal.composite.Handles;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;

/** Entities to make, which know each other by handles that are not theirs to keep. */
public final class Blueprint {
  /** A child's link to its parent. */
  public record Link(long child, long parent, boolean detaches) {}

  /**
   * By handle, in the order of making. A fragment is a column of one row, a shared fragment its
   * value, and anything else its class.
   */
  public final Map<Long, Map<StoredType, Object>> entities = new LinkedHashMap<>();

  /** Siblings are in order. */
  public final List<Link> links = new ArrayList<>();

  /** Describes some living entities and all below them. The rows share their objects with those. */
  public static Blueprint ofSubtrees(Storage storage, long[] roots) {
    Blueprint blueprint = new Blueprint();
    LongSet members = new LongSet();
    for (long root : roots) {
      storage.entities.livingPlace(root);
      members.add(root);
    }
    for (int i = 0; i < members.size(); i++) {
      long entity = members.get(i);
      blueprint.entities.put(entity, partsAt(storage, storage.entities.place(entity)));
      for (long child : storage.hierarchy.children(entity)) {
        members.add(child);
        blueprint.links.add(
            new Link(child, entity, storage.hierarchy.detaches(EntityTable.index(child))));
      }
    }
    return blueprint;
  }

  private static Map<StoredType, Object> partsAt(Storage storage, int place) {
    StoredChunk chunk = storage.chunks.at(place);
    int row = Table.row(place);
    List<StoredType> types = new ArrayList<>(Arrays.asList(chunk.archetype.types));
    storage.types.sparse().stream().filter(type -> chunk.has(row, type)).forEach(types::add);
    Map<StoredType, Object> parts = new LinkedHashMap<>();
    for (StoredType type : types) {
      if (type.kind == Kind.FRAGMENT) {
        FieldColumn value = type.descriptor.newColumn(1);
        chunk.column(type).copyRow(chunk.valueRow(row, type), value, 0);
        parts.put(type, value);
      } else {
        parts.put(type, type.isShared() ? chunk.value(type) : type.javaType);
      }
    }
    return parts;
  }

  /**
   * Replaces the handles in all values.
   *
   * @param keepsInstances whether mutable shared values stay as they are, since others have them
   *     too
   */
  public void replaceHandles(LongUnaryOperator replacement, boolean keepsInstances) {
    IdentityHashMap<Object, Object> replaced = new IdentityHashMap<>();
    for (Map<StoredType, Object> parts : entities.values()) {
      parts.replaceAll(
          (type, part) -> {
            if (part instanceof FieldColumn row) {
              Handles.replaceInRow(type.descriptor, row, replacement);
            } else if (type.kind == Kind.CONSTANT_SHARED || (type.isShared() && !keepsInstances)) {
              return replaced.computeIfAbsent(
                  part, value -> Handles.replace(type.descriptor, value, replacement));
            }
            return part;
          });
    }
  }
}

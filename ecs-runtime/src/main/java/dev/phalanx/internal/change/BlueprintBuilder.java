package dev.phalanx.internal.change;

import dev.phalanx.Entities;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.Signature;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.value.Prototype;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Table;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** Makes the entities of blueprints: all of them or, if something throws, none. */
public final class BlueprintBuilder {
  private final Storage storage;
  private final EntityTable entities;
  private final Transition transition;
  private final RowWriter writer;
  private final Births births;

  BlueprintBuilder(Storage storage, Transition transition, RowWriter writer, Births births) {
    this.storage = storage;
    this.transition = transition;
    this.writer = writer;
    this.births = births;
    entities = storage.entities;
  }

  /** Copies an entity and its subtree, beside it under the same parent. */
  public long copy(long entity) {
    Blueprint blueprint = Blueprint.ofSubtrees(storage, new long[] {entity});
    long parent = storage.hierarchy.parent(entity);
    if (parent != Entities.NONE) {
      blueprint.links.add(
          new Blueprint.Link(
              entity, parent, storage.hierarchy.detaches(EntityTable.index(entity))));
    }
    blueprint.entities.values().forEach(parts -> parts.replaceAll(this::owned));
    return build(blueprint, true).applyAsLong(entity);
  }

  /**
   * Returns what gives each entity's new handle for its old one.
   *
   * @param isOfThisWorld whether its references to other entities, and its shared instances, stay
   */
  public LongUnaryOperator build(Blueprint blueprint, boolean isOfThisWorld) {
    entities.makeRoomFor(blueprint.entities.size());
    Map<Long, Long> handles = new LinkedHashMap<>();
    LongUnaryOperator newHandle =
        old -> handles.getOrDefault(old, isOfThisWorld ? old : Entities.NONE);
    try {
      blueprint.entities.keySet().forEach(old -> handles.put(old, entities.reserve()));
      blueprint.replaceHandles(newHandle, isOfThisWorld);
      births.together(
          () -> {
            blueprint.entities.forEach((old, parts) -> create(newHandle.applyAsLong(old), parts));
            for (Blueprint.Link link : blueprint.links) {
              storage.hierarchy.attach(
                  EntityTable.index(newHandle.applyAsLong(link.child())),
                  EntityTable.index(newHandle.applyAsLong(link.parent())),
                  link.detaches());
            }
          });
    } catch (Throwable e) {
      handles.values().stream().filter(entities::isReserved).forEach(entities::release);
      throw e;
    }
    return newHandle;
  }

  /** Gives a row its own collections, as a template would. */
  private Object owned(StoredType type, Object part) {
    if (!(part instanceof FieldColumn row) || !type.columns.needsClearing) {
      return part;
    }
    Prototype prototype =
        Prototype.ofCells(
            type.javaType,
            IntStream.range(0, type.descriptor.fields().size()).mapToObj(row::array).toArray());
    FieldColumn own = type.descriptor.newColumn(1);
    storage.types.ofPart(prototype).fill(own, 0, 1, prototype);
    return own;
  }

  private void create(long reserved, Map<StoredType, Object> parts) {
    Signature signature = new Signature(storage.types);
    parts.forEach(
        (type, part) -> {
          if (type.isShared()) {
            signature.add(type, storage.archetypes.canonical(type, part));
          } else {
            signature.add(type);
          }
        });
    Archetype archetype = storage.archetypes.find(signature);
    int position = transition.create(archetype, 1, reserved);
    births.add(reserved);
    int row = Table.row(position);
    parts.forEach(
        (type, part) -> writer.fill(archetype.chunkAt(position), row, row + 1, type, part));
  }
}

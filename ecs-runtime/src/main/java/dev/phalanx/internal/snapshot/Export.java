package dev.phalanx.internal.snapshot;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import dev.phalanx.internal.change.Blueprint;
import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.image.FileKind;
import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedArchetype;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Writes a blueprint into an image, with handles that count up from the first slot. */
final class Export {
  private static final long FIRST_GENERATION = 1L << 32;

  private final Image image;
  private final TypeSaver[] savers;
  private final Map<StoredType, SavedType> buffers = new HashMap<>();
  private final IdentityHashMap<Object, Integer> sharedRows = new IdentityHashMap<>();
  private final Map<Long, Integer> slots = new HashMap<>();

  /** The savers are by type id, and the image is empty. */
  Export(TypeSaver[] savers, Image image) {
    this.savers = savers;
    this.image = image;
  }

  void run(Blueprint blueprint, long[] roots) {
    image.kind = FileKind.BUNDLE;
    image.freshGeneration = 1;
    image.nextTicket = 1;
    blueprint.entities.keySet().forEach(entity -> slots.put(entity, slots.size()));
    blueprint.replaceHandles(
        entity -> slots.containsKey(entity) ? FIRST_GENERATION | slotOf(entity) : Entities.NONE,
        false);
    blueprint.entities.values().forEach(this::append);
    for (Blueprint.Link link : blueprint.links) {
      image.links.addAll(
          new int[] {slotOf(link.child()), slotOf(link.parent()), link.detaches() ? 1 : 0});
    }
    Arrays.stream(roots).forEach(root -> image.roots.add(slotOf(root)));
    image.isWhole = true;
  }

  private int slotOf(long entity) {
    return requireNonNull(slots.get(entity));
  }

  private void append(Map<StoredType, Object> parts) {
    image.living.add(FIRST_GENERATION | image.living.size());
    List<SavedType> types = new ArrayList<>();
    IntList shared = new IntList();
    parts.forEach(
        (type, part) -> {
          SavedType buffer = buffers.computeIfAbsent(type, this::newBuffer);
          types.add(buffer);
          if (part instanceof FieldColumn row) {
            savers[type.id].append(row, 0, 1, buffer);
          } else if (type.isShared()) {
            shared.add(
                sharedRows.computeIfAbsent(part, value -> savers[type.id].append(value, buffer)));
          }
        });
    int last = image.archetypes.size() - 1;
    boolean continues =
        last >= 0
            && image.archetypes.get(last).types().equals(types)
            && image.archetypes.get(last).sharedRows().equals(shared);
    image.archetypes.add(
        new SavedArchetype(
            continues ? image.archetypes.remove(last).rows() + 1 : 1, types, shared));
  }

  private SavedType newBuffer(StoredType type) {
    SavedType buffer = savers[type.id].newBundleBuffer();
    image.types.add(buffer);
    return buffer;
  }
}

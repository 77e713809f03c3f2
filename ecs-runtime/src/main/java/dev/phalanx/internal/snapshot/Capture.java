package dev.phalanx.internal.snapshot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedArchetype;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.signal.Inbox;
import dev.phalanx.internal.signal.SignalQueue;
import dev.phalanx.internal.signal.SignalRouter;
import dev.phalanx.internal.signal.Timers;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.hierarchy.ParentLinks;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/** Fills an image from a world, once, reusing the image's buffers. */
final class Capture {
  private final Services services;
  private final Storage storage;
  private final TypeSaver[] savers;
  private final Image image;
  private final BitSet mentioned = new BitSet();
  private final IdentityHashMap<Object, Integer> sharedRows = new IdentityHashMap<>();

  /** The savers are by type id. The image's buffers must be this world's. */
  Capture(Services services, TypeSaver[] savers, Image image) {
    this.services = services;
    this.storage = services.storage();
    this.savers = savers;
    this.image = image;
  }

  void run() {
    entities();
    signals();
    SavedPaces.capture(services.paces(), image);
    listTypes();
  }

  /** Leaves out what only later steps depend on. */
  void runForLooking() {
    entities();
    listTypes();
  }

  private void entities() {
    image.tickIndex = services.clock().index();
    image.time = services.clock().time();
    image.delta = services.clock().delta();
    sizeBuffers();
    for (Archetype at = storage.archetypes.first(); at != null; at = at.next()) {
      archetype(at);
    }
    for (StoredType type : storage.types.shared()) {
      if (type.kind == Kind.MUTABLE_SHARED && type.defaultShared != null) {
        buffer(type).defaultRow = sharedRow(type, type.defaultShared);
      }
    }
    deadSlots();
    links();
  }

  private void listTypes() {
    mentioned.stream().forEach(id -> image.types.add(requireNonNull(image.buffers[id])));
  }

  private void sizeBuffers() {
    int[] rows = new int[savers.length];
    for (Archetype at = storage.archetypes.first(); at != null; at = at.next()) {
      for (StoredType type : at.fragments) {
        rows[type.id] += at.size();
      }
    }
    for (int id = 0; id < rows.length; id++) {
      if (rows[id] != 0) {
        buffer(storage.types.get(id)).reserve(rows[id]);
      }
    }
    image.living.reserve(storage.entities.alive());
  }

  private void archetype(Archetype archetype) {
    SavedArchetype saved = new SavedArchetype(archetype.size(), new ArrayList<>(), new IntList());
    List<StoredChunk> chunks = Arrays.asList(archetype.chunks).subList(0, archetype.chunkCount);
    chunks.forEach(chunk -> image.living.addFirstOf(chunk.entities, chunk.size));
    for (StoredType type : archetype.types) {
      SavedType buffer = buffer(type);
      saved.types().add(buffer);
      if (type.isShared()) {
        saved.sharedRows().add(sharedRow(type, archetype.shared(type)));
      } else if (type.kind == Kind.FRAGMENT) {
        chunks.forEach(chunk -> savers[type.id].append(chunk.column(type), 0, chunk.size, buffer));
      } else if (type.kind == Kind.CHUNK) {
        chunks.forEach(chunk -> savers[type.id].append(chunk.value(type), buffer));
      }
    }
    for (StoredType type : storage.types.sparse()) {
      if (chunks.stream().anyMatch(chunk -> chunk.sparseBits().summary(type.slot) != 0)) {
        SavedType buffer = buffer(type);
        saved.types().add(buffer);
        chunks.forEach(chunk -> sparse(chunk, type, buffer));
      }
    }
    image.archetypes.add(saved);
  }

  private void sparse(StoredChunk chunk, StoredType type, SavedType buffer) {
    for (int word = 0; word << 6 < chunk.size; word++) {
      long bits = chunk.sparseBits().word(type.slot, word);
      buffer.addWord(bits);
      for (; bits != 0 && !type.isTag(); bits &= bits - 1) {
        int row = chunk.valueRow(word << 6 | Long.numberOfTrailingZeros(bits), type);
        savers[type.id].append(chunk.column(type), row, 1, buffer);
      }
    }
  }

  private int sharedRow(StoredType type, Object value) {
    return sharedRows.computeIfAbsent(value, key -> savers[type.id].append(value, buffer(type)));
  }

  private void deadSlots() {
    EntityTable entities = storage.entities;
    image.freshGeneration = entities.freshGeneration();
    entities.listFree(image.free);
    for (int index = 0; image.slots() < entities.used() && index < entities.readable(); index++) {
      if (entities.isRetired(index)) {
        image.retired.add(index);
      }
    }
  }

  private void links() {
    ParentLinks hierarchy = storage.hierarchy;
    for (int parent = 0; image.links.size() < 3 * hierarchy.linkCount(); parent++) {
      for (int child = hierarchy.firstChildOf(parent);
          child != ParentLinks.NONE;
          child = hierarchy.nextSiblingOf(child)) {
        image.links.add(child);
        image.links.add(parent);
        image.links.add(hierarchy.detaches(child) ? 1 : 0);
      }
    }
  }

  private void signals() {
    SignalRouter router = services.router();
    for (Inbox inbox : router.inboxes()) {
      if (inbox.queue.size() != 0 && !inbox.processor.isPresentation()) {
        image.inboxes.put(
            new Image.Method(inbox.processor.name(), inbox.method), queue(inbox.queue));
      }
    }
    image.forListeners.addAll(queue(router.forListeners));
    image.nextTicket = router.timers.nextTicket();
    for (Timers.Timer timer : router.timers.pending()) {
      image.timers.add(
          new Image.Timer(timer.ticket(), timer.due(), signal(timer.addressee(), timer.signal())));
    }
  }

  private List<Image.Signal> queue(SignalQueue queue) {
    return IntStream.range(0, queue.size())
        .mapToObj(i -> signal(queue.addressee(i), queue.signal(i)))
        .collect(toList());
  }

  private Image.Signal signal(long addressee, Object signal) {
    StoredType type = storage.types.signal(signal.getClass());
    return new Image.Signal(addressee, buffer(type), savers[type.id].append(signal, buffer(type)));
  }

  private SavedType buffer(StoredType type) {
    SavedType buffer = image.buffers[type.id];
    if (buffer == null) {
      buffer = savers[type.id].newBuffer();
      image.buffers[type.id] = buffer;
    }
    if (!mentioned.get(type.id)) {
      mentioned.set(type.id);
      buffer.clear();
    }
    return buffer;
  }
}

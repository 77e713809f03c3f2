package dev.phalanx.internal.image;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.spi.Kind;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Checks what a restore relies on in an image that came from outside. A checksum only shows that
 * bytes were not damaged by accident.
 */
final class ImageCheck {
  private final Image image;
  private final BlockInput in;
  private final BitSet slots = new BitSet();

  private ImageCheck(Image image, BlockInput in) {
    this.image = image;
    this.in = in;
  }

  static void verify(Image image, BlockInput in) throws IOException {
    ImageCheck check = new ImageCheck(image, in);
    check.clock();
    check.types();
    check.sparseBits();
    check.handles();
    check.signals();
  }

  private void clock() throws IOException {
    in.require(
        image.tickIndex >= 0
            && isTime(image.time)
            && isTime(image.delta)
            && image.paces.values().stream().allMatch(pace -> isTime(pace.owed())),
        "its clock is negative or not finite");
  }

  private void types() throws IOException {
    in.require(areDistinct(image.types.stream().map(type -> type.name)), "a type is listed twice");
    for (SavedType type : image.types) {
      in.require(
          areDistinct(type.fields.stream().map(SavedField::name)), "a field is listed twice");
      in.require(
          type.fields.isEmpty() || (type.kind != Kind.TAG && type.kind != Kind.SPARSE_TAG),
          "a tag has fields");
      for (int i = 0; i < type.arrays.length; i++) {
        SavedField field = type.fields.get(i);
        if (field.encoding() == Encoding.ENUM) {
          for (short code : (short[]) type.arrays[i]) {
            in.require(
                code >= 0 && code <= field.constants().size(),
                "an enum value is not among its constants");
          }
        } else if (field.encoding().isCollection()) {
          collections(field, (byte[][]) type.arrays[i]);
        }
      }
    }
  }

  private void collections(SavedField field, byte[][] values) throws IOException {
    for (byte[] bytes : values) {
      try {
        if (bytes != null) {
          Items.fromBytes(field, bytes);
        }
      } catch (IllegalArgumentException e) {
        throw in.corrupt(String.valueOf(e.getMessage()));
      }
    }
  }

  private void sparseBits() throws IOException {
    TypeCursors cursors = new TypeCursors();
    for (SavedArchetype archetype : image.archetypes) {
      IntList offsets = cursors.next(archetype);
      for (int i = 0; i < offsets.size(); i++) {
        SavedType type = archetype.types().get(i);
        if (type.isSparse && archetype.rows() % Long.SIZE != 0) {
          in.require(
              type.bits.get(offsets.get(i) + archetype.words() - 1) >>> archetype.rows() == 0,
              "a sparse type is set past the last row");
        }
      }
    }
  }

  private void handles() throws IOException {
    in.require(
        image.freshGeneration > 0
            && (long) image.living.size() + image.free.size() + image.retired.size()
                <= EntityTable.MAX_ENTITIES,
        "its entity table is out of range");
    claim(image.living);
    links();
    for (int root : image.roots.toArray()) {
      in.require(root >= 0 && slots.get(root), "a root is not among its entities");
    }
    claim(image.free);
    for (int i = 0; i < image.retired.size(); i++) {
      claim(image.retired.get(i));
    }
  }

  private void claim(LongList handles) throws IOException {
    for (int i = 0; i < handles.size(); i++) {
      in.require((int) (handles.get(i) >>> 32) > 0, "a handle has no generation");
      claim((int) handles.get(i));
    }
  }

  private void claim(int index) throws IOException {
    in.require(
        index >= 0 && index < image.slots() && !slots.get(index),
        "a slot of the entity table is out of range or used twice");
    slots.set(index);
  }

  // Called while only the living have claimed their slots.
  private void links() throws IOException {
    in.require(image.links.size() % 3 == 0, "a link is incomplete");
    int[] parents = new int[image.links.isEmpty() ? 0 : image.slots()];
    Arrays.fill(parents, -1);
    for (int i = 0; i < image.links.size(); i += 3) {
      int child = image.links.get(i);
      int parent = image.links.get(i + 1);
      in.require(
          child >= 0 && parent >= 0 && slots.get(child) && slots.get(parent) && parents[child] < 0,
          "a link names a dead entity or gives a second parent");
      parents[child] = parent;
    }
    int[] reachedFrom = new int[parents.length];
    for (int start = 0; start < parents.length; start++) {
      int at = start;
      for (; at >= 0 && reachedFrom[at] == 0; at = parents[at]) {
        reachedFrom[at] = start + 1;
      }
      in.require(at < 0 || reachedFrom[at] != start + 1, "its hierarchy has a cycle");
    }
  }

  private void signals() throws IOException {
    for (List<Image.Signal> inbox : image.inboxes.values()) {
      in.require(
          inbox.stream().map(Image.Signal::type).distinct().count() == 1,
          "a receiver has no signals, or several types of them");
    }
    in.require(
        image.nextTicket > 0 && areDistinct(image.timers.stream().map(Image.Timer::ticket)),
        "a ticket is used twice");
    for (Image.Timer timer : image.timers) {
      in.require(
          timer.ticket() > 0 && timer.ticket() < image.nextTicket && timer.due() >= 0,
          "a delayed signal is out of range");
    }
  }

  private static boolean isTime(double seconds) {
    return seconds >= 0 && Double.isFinite(seconds);
  }

  private static boolean areDistinct(Stream<?> values) {
    return values.allMatch(new HashSet<>()::add);
  }
}

package dev.phalanx.internal.image;

import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Hashes an image. Change marks are left out, since a restore may set them afresh; all NaNs count
 * as one, since their bits differ between CPUs.
 */
final class ImageHash {
  private long state = 0x243F6A8885A308D3L;

  private ImageHash() {}

  static long of(Image image) {
    ImageHash hash = new ImageHash();
    hash.add(image.tickIndex);
    hash.add(Double.doubleToLongBits(image.time));
    hash.add(Float.floatToIntBits(image.delta));
    hash.addStructure(image);
    hash.add(image.types.size());
    image.types.forEach(hash::add);
    hash.addSignals(image);
    hash.add(image.states.size());
    new TreeMap<>(image.states)
        .forEach(
            (name, bytes) -> {
              hash.addObject(name);
              hash.addObject(bytes);
            });
    image.paces.forEach(
        (name, pace) -> {
          hash.addObject(name);
          hash.add(pace.isOff() ? 1 : 0);
          hash.add(Double.doubleToLongBits(pace.owed()));
        });
    return mix(mix(hash.state, 0), 0);
  }

  private void addStructure(Image image) {
    add(image.freshGeneration);
    addArray(image.living.elements(), image.living.size());
    addArray(image.free.elements(), image.free.size());
    addArray(image.retired.elements(), image.retired.size());
    addArray(image.links.elements(), image.links.size());
    add(image.archetypes.size());
    for (SavedArchetype archetype : image.archetypes) {
      add(archetype.rows());
      add(archetype.types().size());
      archetype.types().forEach(type -> addObject(type.name));
      addArray(archetype.sharedRows().elements(), archetype.sharedRows().size());
    }
  }

  private void addSignals(Image image) {
    add(image.inboxes.size());
    image.inboxes.forEach(
        (receiver, signals) -> {
          addObject(receiver.toString());
          add(signals.size());
          signals.forEach(this::add);
        });
    add(image.forListeners.size());
    image.forListeners.forEach(this::add);
    add(image.nextTicket);
    add(image.timers.size());
    for (Image.Timer timer : image.timers) {
      add(timer.ticket());
      add(Double.doubleToLongBits(timer.due()));
      add(timer.signal());
    }
  }

  private void add(SavedType type) {
    addObject(type.name);
    add(type.defaultRow);
    addArray(type.bits.elements(), type.bits.size());
    for (Object array : type.arrays) {
      addArray(array, type.rows);
    }
  }

  private void add(Image.Signal signal) {
    add(signal.addressee());
    addObject(signal.type().name);
  }

  private void addObject(@Nullable Object value) {
    if (value instanceof String text) {
      add(text.length());
      for (int i = 0; i < text.length(); i++) {
        add(text.charAt(i));
      }
    } else if (value instanceof byte[] bytes) {
      addArray(bytes, bytes.length);
    } else {
      add(-1);
    }
  }

  private void addArray(Object array, int length) {
    long hash = mix(state, length);
    if (array instanceof float[] values) {
      for (int i = 0; i < length; i++) {
        hash = mix(hash, Float.floatToIntBits(values[i]));
      }
    } else if (array instanceof int[] values) {
      for (int i = 0; i < length; i++) {
        hash = mix(hash, values[i]);
      }
    } else if (array instanceof long[] values) {
      for (int i = 0; i < length; i++) {
        hash = mix(hash, values[i]);
      }
    } else if (array instanceof Object[] values) {
      state = hash;
      for (int i = 0; i < length; i++) {
        addObject(values[i]);
      }
      return;
    } else {
      for (int i = 0; i < length; i++) {
        hash = mix(hash, bitsOfRarerType(array, i));
      }
    }
    state = hash;
  }

  private static long bitsOfRarerType(Object array, int index) {
    if (array instanceof double[] values) {
      return Double.doubleToLongBits(values[index]);
    } else if (array instanceof short[] values) {
      return values[index];
    } else if (array instanceof byte[] values) {
      return values[index];
    } else if (array instanceof char[] values) {
      return values[index];
    }
    return ((boolean[]) array)[index] ? 1 : 0;
  }

  private void add(long value) {
    state = mix(state, value);
  }

  // One to one in each argument, so a single changed value always changes the hash.
  private static long mix(long state, long value) {
    long spread = value * 0xD6E8FEB86659FD93L;
    long mixed = (state ^ spread ^ spread >>> 32) * 0x9E3779B97F4A7C15L;
    return mixed ^ mixed >>> 29;
  }
}

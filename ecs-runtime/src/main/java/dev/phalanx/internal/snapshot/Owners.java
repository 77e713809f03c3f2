package dev.phalanx.internal.snapshot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.method.Clock;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.StatefulType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Saves and restores the state of a world's processors and subsystems. */
final class Owners {
  private final List<Owner> owners = new ArrayList<>();
  private final List<String> unaccounted = new ArrayList<>();
  private final Codecs codecs;

  // What they held when the world was set up: the default for state that a snapshot lacks.
  private @Nullable Image setUp;

  /** The instances are in the order of the {@code Lifecycle} calls, and each is there once. */
  Owners(Map<StatefulType, Object> instances, Codecs codecs) {
    this.codecs = codecs;
    instances.forEach((type, instance) -> owners.add(new Owner(type, instance, codecs)));
    owners.forEach(owner -> unaccounted.addAll(owner.unaccounted()));
  }

  boolean knowsSetUp() {
    return setUp != null;
  }

  void noteSetUp() {
    Image image = new Image();
    image.renames =
        Names.renamesOf(owners.stream().<Declaration>map(owner -> owner.type).collect(toList()));
    for (Owner owner : owners) {
      try {
        capture(owner, image);
      } catch (IllegalStateException cannotBeSaved) {
        // A game that never saves must still run. One that does gets this from its snapshot.
      }
    }
    setUp = image;
  }

  void capture(Image image) {
    if (!unaccounted.isEmpty()) {
      throw new IllegalStateException(
          "Hashes and snapshots would miss state of processors or subsystems:\n  "
              + String.join("\n  ", unaccounted)
              + "\nTo save a field, make it neither private nor final, and give the builder a codec(..) if it holds an object;"
              + " or implement Lifecycle.save and load in its class."
              + " If later ticks do not depend on it, or it never changes, mark the field or its class @Transient.");
    }
    owners.forEach(owner -> capture(owner, image));
  }

  /** Notes the loss of each saved state that nothing loads. */
  void checkStates(Matching matching) {
    Set<String> unclaimed = new LinkedHashSet<>(matching.image.states.keySet());
    owners.stream()
        .filter(Owner::canLoad)
        .forEach(owner -> unclaimed.remove(matching.savedName(owner.type)));
    unclaimed.forEach(
        name ->
            matching.losses.add(
                name, "it saved state, but this world has no Lifecycle of that name"));
  }

  /** Whether the image lacks some of a processor's or subsystem's state. */
  boolean lacksState(Matching matching, Class<?> javaType) {
    return owners.stream()
        .anyMatch(owner -> owner.type.javaType() == javaType && lacksState(matching, owner));
  }

  /** Restores them all, or puts back those that it has touched. The clock counts the restore. */
  void restore(Matching matching, Clock clock) {
    Map<Owner, Runnable> backups = new LinkedHashMap<>();
    for (Owner owner : owners) {
      if (owner.hasState() || bytesOf(owner, matching) != null) {
        backups.put(owner, owner.backUp());
      }
    }
    Deque<Runnable> undo = new ArrayDeque<>();
    clock.setRestores(clock.restores() + 1);
    try {
      backups.forEach(
          (owner, backup) -> {
            undo.push(backup);
            restore(owner, matching);
          });
    } catch (Throwable e) {
      clock.setRestores(clock.restores() - 1);
      for (Runnable backup : undo) {
        try {
          backup.run();
        } catch (RuntimeException alsoThrown) {
          e.addSuppressed(alsoThrown);
        }
      }
      throw e;
    }
  }

  private void restore(Owner owner, Matching matching) {
    byte[] bytes = bytesOf(owner, matching);
    if (lacksState(matching, owner)) {
      Matching defaults = new Matching(requireNonNull(setUp), List.of(owner.type), codecs);
      owner.assign(defaults.sources(owner.type));
      byte[] defaultBytes = defaults.image.states.get(owner.type.name());
      if (bytes == null && defaultBytes != null) {
        owner.load(defaultBytes);
      }
    }
    owner.assign(matching.sources(owner.type));
    if (bytes != null) {
      owner.load(bytes);
    }
  }

  private static boolean lacksState(Matching matching, Owner owner) {
    return (owner.savesItself() && bytesOf(owner, matching) == null)
        || owner.lacksFields(matching.sources(owner.type));
  }

  private static byte @Nullable [] bytesOf(Owner owner, Matching matching) {
    return owner.canLoad() ? matching.image.states.get(matching.savedName(owner.type)) : null;
  }

  private static void capture(Owner owner, Image image) {
    SavedType fields = owner.captureFields();
    if (fields != null) {
      image.types.add(fields);
    }
    if (owner.savesItself()) {
      image.states.put(owner.type.name(), owner.save());
    }
  }
}

package dev.phalanx.internal.snapshot;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Saved data that has no place in the world. It is all refused at once, unless the user lets it be
 * dropped.
 */
final class Losses {
  private final Predicate<String> mayDrop;
  private final Map<String, String> refused = new LinkedHashMap<>();

  Losses(Predicate<String> mayDrop) {
    this.mayDrop = mayDrop;
  }

  void add(String name, String reason) {
    if (!mayDrop.test(name)) {
      refused.putIfAbsent(name, reason);
    }
  }

  void throwIfRefused(String savedSchema) {
    if (!refused.isEmpty()) {
      throw new IllegalArgumentException(
          "The snapshot of "
              + savedSchema
              + " holds data that has no place in this world:\n"
              + refused.entrySet().stream()
                  .map(loss -> "  " + loss.getKey() + ": " + loss.getValue() + "\n")
                  .collect(Collectors.joining())
              + "If it was renamed, mark the new declaration @Renamed(from = ..). To drop it, call restore(snapshot, name -> ..) and accept these names.");
    }
  }
}

package dev.phalanx.internal.snapshot;

import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.image.FileKind;
import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedType;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Saved data that has no place in the world. It is all refused at once, unless a migration has read
 * it or the user lets it be dropped.
 */
final class Losses {
  private final Map<String, String> reasons = new LinkedHashMap<>();
  private final Map<SavedType, String> lostTypes = new LinkedHashMap<>();
  private final Set<String> carried = new HashSet<>();

  void add(String name, String reason) {
    reasons.putIfAbsent(name, reason);
  }

  /** Adds a type. Each of its fields that is not {@linkplain #carry carried} must be added too. */
  void addType(SavedType type, String reason) {
    lostTypes.put(type, reason);
  }

  /** Notes that a migration has read a field, or a type that has none. */
  void carry(String name) {
    carried.add(name);
  }

  void throwUnless(Predicate<String> mayDrop, Image image) {
    Map<String, String> refused = new LinkedHashMap<>(reasons);
    // A lost constant goes with its field.
    refused
        .keySet()
        .removeIf(
            name -> carried.contains(name) || carried.contains(name.replaceFirst("\\.[^.]*$", "")));
    lostTypes.forEach(
        (type, reason) -> {
          List<String> fields =
              type.fields.stream().map(field -> type.name + "." + field.name()).collect(toList());
          if (refused.keySet().containsAll(fields) && !carried.contains(type.name)) {
            fields.forEach(refused::remove);
            refused.put(type.name, reason);
          } else if (fields.stream().anyMatch(refused::containsKey) && mayDrop.test(type.name)) {
            fields.forEach(refused::remove);
          }
        });
    refused.keySet().removeIf(mayDrop);
    if (!refused.isEmpty()) {
      String call = image.kind == FileKind.BUNDLE ? "spawnAll(bundle" : "restore(snapshot";
      throw new IllegalArgumentException(
          "The "
              + image.kind
              + " of "
              + image.schema
              + " holds data that has no place in this world:\n"
              + refused.entrySet().stream()
                  .map(loss -> "  " + loss.getKey() + ": " + loss.getValue() + "\n")
                  .collect(Collectors.joining())
              + "If it was renamed, mark the new declaration @Renamed(from = ..), and for a field that moved write from = \"Type.field\"."
              + " To convert it, read it in the migration of "
              + call
              + ", mayDrop, migration)."
              + " To drop it, call "
              + call
              + ", name -> ..) and accept these names.");
    }
  }
}

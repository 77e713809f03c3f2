package dev.phalanx.internal.history;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.snapshot.EntityCapture;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Kind;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fills a log with who changed what. It compares a type with its last copy just before and just
 * after each processor that may write it, so the loops themselves run as they always do.
 */
final class WriteFinder {
  private final Storage storage;
  private final WriteLog log;
  private final Map<Class<?>, Set<StoredType>> writtenBy = new HashMap<>();
  private final Map<StoredType, TypeCopy> latest = new LinkedHashMap<>();
  private final Map<StoredType, TypeCopy> spare = new HashMap<>();
  private final CopyComparison comparison = new CopyComparison();

  WriteFinder(Storage storage, List<Binding> bindings, EntityCapture capture, WriteLog log) {
    this.storage = storage;
    this.log = log;
    for (StoredType type : storage.types.all()) {
      TypeCopy copy = new TypeCopy(type, capture.saverOf(type));
      if (type.kind != Kind.SIGNAL && !copy.values.fields.isEmpty()) {
        latest.put(type, copy);
        spare.put(type, new TypeCopy(type, capture.saverOf(type)));
      }
    }
    for (Binding binding : bindings) {
      Set<StoredType> written =
          writtenBy.computeIfAbsent(binding.processor.javaType(), none -> new LinkedHashSet<>());
      latest.keySet().stream()
          .filter(type -> !binding.isObserver() && binding.writes().contains(type.javaType))
          .forEach(written::add);
    }
  }

  Set<StoredType> types() {
    return latest.keySet();
  }

  Set<StoredType> writtenBy(@Nullable Class<?> processor) {
    return writtenBy.getOrDefault(processor, Set.of());
  }

  /** Takes the world as it is for the starting point. */
  void reset() {
    latest.values().forEach(copy -> copy.take(storage));
  }

  /**
   * Puts what has changed in a type since it was last compared down to one processor, or to none.
   */
  void compare(StoredType type, long step, @Nullable Class<?> processor) {
    TypeCopy now = requireNonNull(spare.get(type));
    now.take(storage);
    TypeCopy before = requireNonNull(latest.put(type, now));
    spare.put(type, before);
    comparison.run(before, now, (field, slots) -> log.add(type, field, step, processor, slots));
  }

  long bytes() {
    return comparison.bytes()
        + Stream.concat(latest.values().stream(), spare.values().stream())
            .mapToLong(TypeCopy::bytes)
            .sum();
  }
}

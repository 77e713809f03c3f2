package dev.phalanx.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@code all}, {@code any} and {@code none} of a method or query, sparse types included. */
public record EntityFilter(List<Name> all, List<Name> any, List<Name> none) {
  /** This filter with more required types, which go first. */
  public EntityFilter requiring(Stream<Name> types) {
    return new EntityFilter(Stream.concat(types, all.stream()).distinct().toList(), any, none);
  }

  public Stream<Name> types() {
    return Stream.of(all, any, none).flatMap(List::stream);
  }

  public Optional<Name> firstSparse(Uses uses) {
    return types().filter(uses::isSparse).findFirst();
  }

  /** What it proves about archetypes. */
  public RowFilter rows(Uses uses) {
    Set<Name> anyOf = any.stream().anyMatch(uses::isSparse) ? Set.of() : Set.copyOf(any);
    return new RowFilter(dense(all, uses), anyOf, dense(none, uses));
  }

  private static Set<Name> dense(List<Name> types, Uses uses) {
    return types.stream().filter(type -> !uses.isSparse(type)).collect(Collectors.toSet());
  }
}

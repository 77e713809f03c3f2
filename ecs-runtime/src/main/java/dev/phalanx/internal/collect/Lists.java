package dev.phalanx.internal.collect;

import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.stream.Collector;

/** Stands in for {@code Stream.toList}, which Android 8 lacks, where a list reaches users. */
public final class Lists {
  private Lists() {}

  public static <T> Collector<T, ?, List<T>> toImmutableList() {
    return collectingAndThen(toList(), List::copyOf);
  }
}

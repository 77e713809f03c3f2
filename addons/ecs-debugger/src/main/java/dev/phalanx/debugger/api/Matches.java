package dev.phalanx.debugger.api;

import dev.phalanx.inspect.ArchetypeInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.QueryInfo;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The entities that pass a filter now, disabled ones last. A query leaves those out unless it names
 * their tags, so there is one for each set of such tags that entities have.
 */
final class Matches {
  private final List<QueryInfo> queries = new ArrayList<>();

  Matches(
      Inspector inspector,
      List<Class<?>> disabling,
      List<Class<?>> all,
      List<Class<?>> any,
      List<Class<?>> none) {
    Set<List<Class<?>>> sets = new LinkedHashSet<>();
    sets.add(List.of());
    for (ArchetypeInfo archetype : inspector.archetypes()) {
      sets.add(disabling.stream().filter(archetype.types()::contains).toList());
    }
    for (List<Class<?>> tags : sets) {
      Stream<Class<?>> others = disabling.stream().filter(tag -> !tags.contains(tag));
      queries.add(
          inspector.query(
              Stream.concat(all.stream(), tags.stream()).distinct().toList(),
              any,
              Stream.concat(none.stream(), others).distinct().toList()));
    }
  }

  int count() {
    return queries.stream().mapToInt(QueryInfo::count).sum();
  }

  long[] page(int from, int to) {
    LongStream.Builder page = LongStream.builder();
    int start = 0;
    for (QueryInfo query : queries) {
      int first = Math.max(from, start);
      LongStream.of(query.page(first - start, Math.max(0, to - first))).forEach(page);
      start += query.count();
    }
    return page.build().toArray();
  }

  long[] sample(int limit) {
    int total = Math.max(1, count());
    return queries.stream()
        .map(query -> query.sample((int) ((long) limit * query.count() / total)))
        .flatMapToLong(LongStream::of)
        .toArray();
  }
}

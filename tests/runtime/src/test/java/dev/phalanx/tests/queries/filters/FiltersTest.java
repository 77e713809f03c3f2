package dev.phalanx.tests.queries.filters;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Chunk;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@Fragment
record Id(int bits) {}

@Fragment
record Red(int shade) {}

@Tag
record Green() {}

@Tag
interface Blue {}

@Tag(sparse = true)
final class Dim {}

/** Each method lists the ids that it was called for. */
@Processor
class Visits {
  final Map<String, List<Integer>> seen = new HashMap<>();

  @ForEach(all = {Red.class, Green.class})
  void all(IdView id) {
    note("all", id.bits());
  }

  @ForEach(any = {Red.class, Blue.class})
  void any(IdView id, @IfPresent RedView red) {
    note("any", id.bits());
    if (red != null) {
      note("any red", red.shade());
    }
  }

  @ForEach(none = {Green.class, Blue.class})
  void none(IdView id) {
    note("none", id.bits());
  }

  @ForEach(
      all = Green.class,
      any = {Red.class, Dim.class},
      none = Blue.class)
  void mixed(IdView id) {
    note("mixed", id.bits());
  }

  @ForEach(none = Dim.class)
  void bright(IdView id) {
    note("bright", id.bits());
  }

  @ForEach
  void optional(IdView id, @IfPresent RedRef red) {
    note(red == null ? "absent" : "present", id.bits());
  }

  @ForEachChunk(none = Blue.class)
  void chunks(Chunk chunk, IdColumns ids, @IfPresent RedColumns reds) {
    for (int row = 0; row < chunk.size(); row++) {
      if (reds != null && chunk.has(Green.class) && chunk.has(row, Dim.class)) {
        note("chunks", reds.shade(row));
      }
    }
  }

  private void note(String method, int id) {
    seen.computeIfAbsent(method, unused -> new ArrayList<>()).add(id);
  }
}

@Query(
    all = Green.class,
    any = {Red.class, Dim.class},
    none = Blue.class)
interface Mixed {
  IdView id();
}

@Schema
interface Filters {}

/** There is one entity for each subset of four types, and its id has a bit for each. */
class FiltersTest {
  private static final int RED = 1;
  private static final int GREEN = 2;
  private static final int BLUE = 4;
  private static final int DIM = 8;

  private final Visits visits = new Visits();
  private final World world = FiltersSchema.builder().processor(visits).build();
  private final long[] entities = new long[16];

  @BeforeEach
  void spawnEverySubset() {
    for (int id = 0; id < entities.length; id++) {
      List<Object> parts = List.of(new Red(id), Green.class, Blue.class, Dim.class);
      entities[id] = world.spawn(new Id(id));
      for (int bit = 0; bit < parts.size(); bit++) {
        if (has(id, 1 << bit)) {
          world.add(entities[id], parts.get(bit));
        }
      }
    }
    world.tick(0);
  }

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void allNeedsEveryType() {
    assertVisited("all", id -> has(id, RED) && has(id, GREEN));
  }

  @Test
  void anyNeedsOneType() {
    assertVisited("any", id -> has(id, RED | BLUE));
    assertVisited("any red", id -> has(id, RED));
  }

  @Test
  void noneRefusesEachType() {
    assertVisited("none", id -> !has(id, GREEN | BLUE));
    assertVisited("bright", id -> !has(id, DIM));
  }

  @Test
  void filtersCombine() {
    assertVisited("mixed", FiltersTest::isMixed);
  }

  @Test
  void ifPresentDoesNotFilter() {
    assertVisited("present", id -> has(id, RED));
    assertVisited("absent", id -> !has(id, RED));
  }

  @Test
  void aChunkTellsWhatItsRowsHave() {
    assertVisited("chunks", id -> id == (RED | GREEN | DIM));
  }

  @Test
  void aNamedQueryMatchesWhatAMethodDoes() {
    MixedQuery query = MixedQuery.of(world);
    List<Integer> ids = new ArrayList<>();
    query.forEach(row -> ids.add(row.id().bits()));
    assertThat(ids).isEqualTo(visits.seen.get("mixed"));
    assertThat(query.count()).isEqualTo(ids.size());
    assertThat(query.entities()).isEqualTo(ids.stream().mapToLong(id -> entities[id]).toArray());
    for (int id = 0; id < entities.length; id++) {
      assertThat(query.has(entities[id])).isEqualTo(isMixed(id));
    }
  }

  @Test
  void countNeedsEveryType() {
    assertThat(world.count()).isEqualTo(16);
    assertThat(world.count(Red.class, Blue.class)).isEqualTo(4);
    assertThat(world.count(Red.class, Blue.class, Dim.class)).isEqualTo(2);
  }

  private void assertVisited(String method, Predicate<Integer> expected) {
    assertThat(visits.seen.get(method))
        .containsExactlyElementsIn(IntStream.range(0, 16).boxed().filter(expected).toList());
  }

  private static boolean isMixed(int id) {
    return has(id, GREEN) && has(id, RED | DIM) && !has(id, BLUE);
  }

  private static boolean has(int id, int anyOfBits) {
    return (id & anyOfBits) != 0;
  }
}

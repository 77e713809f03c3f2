package dev.phalanx.internal.collect;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.LinkedHashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CollectionsTest {
  @Test
  void aSetAgreesWithTheJdks() {
    Random random = new Random(1);
    LongSet set = new LongSet();
    Set<Long> expected = new LinkedHashSet<>();
    for (int step = 0; step < 100_000; step++) {
      long value = (long) random.nextInt(3) << 32 | random.nextInt(300);
      assertThat(set.contains(value)).isEqualTo(expected.contains(value));
      set.add(value);
      expected.add(value);
      if (random.nextInt(100) == 0) {
        set.trim(random.nextInt(40));
      }
      if (random.nextInt(200) == 0) {
        assertThat(IntStream.range(0, set.size()).mapToObj(set::get).toList())
            .containsExactlyElementsIn(expected)
            .inOrder();
        set.clear();
        expected.clear();
      }
    }
  }

  @Test
  void intsSurviveGrowingAndTrimming() {
    IntList list = new IntList();
    IntStream.range(0, 50).forEach(list::add);
    list.addAll(IntStream.range(50, 500).toArray());
    assertThat(list.removeLast()).isEqualTo(499);
    assertThrows(IndexOutOfBoundsException.class, () -> list.get(499));

    list.trim(10);
    assertThat(list.elements()).isEqualTo(IntStream.range(0, 499).toArray());
    list.clear();
    list.trim(10);
    assertThat(list.elements()).hasLength(10);
  }

  @Test
  void longsSurviveGrowing() {
    LongList list = new LongList();
    LongStream.range(0, 50).forEach(list::add);
    list.addFirstOf(LongStream.range(50, 500).toArray(), 250);

    assertThat(list.toArray()).isEqualTo(LongStream.range(0, 300).toArray());
    assertThrows(IndexOutOfBoundsException.class, () -> list.get(300));
  }
}

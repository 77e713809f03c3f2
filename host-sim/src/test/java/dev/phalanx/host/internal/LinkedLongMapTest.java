package dev.phalanx.host.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LinkedLongMapTest {
  @Test
  void itAgreesWithTheJdks() {
    Random random = new Random(1);
    LinkedLongMap<Integer> map = new LinkedLongMap<>();
    Map<Long, Integer> expected = new LinkedHashMap<>();
    for (int step = 0; step < 30_000; step++) {
      long key = (random.nextInt(3) - 1L) << 32 | random.nextInt(1 + step / 200);
      assertThat(map.get(key)).isEqualTo(expected.get(key));
      assertThat(map.containsKey(key)).isEqualTo(expected.containsKey(key));
      if (random.nextInt(2000) == 0) {
        map.clear();
        expected.clear();
      } else if (random.nextInt(3) == 0) {
        map.remove(key);
        expected.remove(key);
      } else {
        map.put(key, step);
        expected.put(key, step);
      }
      long[] keys = expected.keySet().stream().mapToLong(Long::longValue).toArray();
      assertThat(map.keys()).isEqualTo(keys);
      assertThat(map.isEmpty()).isEqualTo(keys.length == 0);
      if (keys.length > 0) {
        assertThat(map.firstKey()).isEqualTo(keys[0]);
        assertThat(map.lastKey()).isEqualTo(keys[keys.length - 1]);
      }
    }
  }

  @Test
  void itKeepsItsOrderAsItShrinksAndGrowsAgain() {
    LinkedLongMap<Long> map = new LinkedLongMap<>();
    LongStream.range(0, 10_000).forEach(key -> map.put(key, -key));
    LongStream.range(0, 10_000).filter(key -> key % 100 != 0).forEach(map::remove);
    LongStream.range(100, 500).forEach(key -> map.put(100 * key, -100 * key));

    assertThat(map.keys()).isEqualTo(LongStream.range(0, 500).map(key -> 100 * key).toArray());
    assertThat(map.get(9_900)).isEqualTo(-9_900);
  }

  @Test
  void anEmptyMapHasNoFirstKey() {
    assertThrows(NoSuchElementException.class, new LinkedLongMap<>()::firstKey);
  }
}

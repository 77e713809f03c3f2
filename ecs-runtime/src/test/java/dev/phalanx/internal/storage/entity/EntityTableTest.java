package dev.phalanx.internal.storage.entity;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Entities;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EntityTableTest {
  private static final int PLACE = 1 << Table.ROW_BITS;
  private static final int SPIKE = 20_000;

  private final EntityTable table = new EntityTable();

  @Test
  void aReusedSlotHasANewHandle() {
    long first = spawn();
    table.destroy(first);
    long second = spawn();
    assertThat(first).isNotEqualTo(Entities.NONE);
    assertThat(EntityTable.index(second)).isEqualTo(EntityTable.index(first));
    assertThat(table.place(first)).isEqualTo(Table.NOWHERE);
    assertThat(table.place(second)).isEqualTo(PLACE);
  }

  @Test
  void aSlotWhoseGenerationRunsOutIsRetired() {
    long first = spawn();
    long last = wearOut(first);
    table.destroy(last);
    long next = spawn();
    assertThat(EntityTable.index(next)).isNotEqualTo(EntityTable.index(last));
    assertThat(table.place(first)).isEqualTo(Table.NOWHERE);
    assertThat(table.place(last)).isEqualTo(Table.NOWHERE);
    assertThat(table.alive()).isEqualTo(1);
  }

  @Test
  void onlyWornOutSlotsAreRetired() {
    long[] run = {spawn(), wearOut(spawn()), spawn()};
    Arrays.stream(run).forEach(table::destroy);

    assertThat(LongStream.generate(this::spawn).limit(3).mapToInt(EntityTable::index).toArray())
        .isEqualTo(new int[] {2, 0, 3});
    assertThat(table.place(run[1])).isEqualTo(Table.NOWHERE);
  }

  @Test
  void aTrimDoesNotBringARetiredSlotBack() {
    long[] spike = LongStream.generate(this::spawn).limit(SPIKE).toArray();
    spike[100] = wearOut(spike[100]);
    Arrays.stream(spike).forEach(table::destroy);
    assertThat(table.trim()).isTrue();
    assertThat(table.used()).isEqualTo(101);
    assertThat(LongStream.generate(this::spawn).limit(SPIKE).mapToInt(EntityTable::index).toArray())
        .asList()
        .doesNotContain(100);
  }

  @Test
  void noNumberFindsADeadSlot() {
    long[] dead = {spawn(), spawn(), spawn()};
    Arrays.stream(dead).forEach(table::destroy);
    long next = dead[2] + (1L << 32);
    assertThat(table.place(next)).isEqualTo(Table.NOWHERE);
    assertThat(table.place(next | Long.MIN_VALUE)).isEqualTo(Table.NOWHERE);
  }

  @Test
  void aReleasedReservationIsNeverGivenOutAgain() {
    long reserved = table.reserve();
    assertThat(table.place(reserved)).isEqualTo(Table.NOWHERE);
    table.release(reserved);
    assertThat(spawn()).isNotEqualTo(reserved);
    assertThat(table.isReserved(reserved)).isFalse();
  }

  @Property(tries = 6, seed = "7")
  void noHandleComesTwiceAcrossSpikesAndTrims(@ForAll long seed) {
    EntityTable fresh = new EntityTable();
    Random random = new Random(seed);
    Set<Long> given = new HashSet<>();
    List<Long> living = new ArrayList<>();
    int trims = 0;
    for (int spike = 0; spike < 6; spike++) {
      for (int i = SPIKE / 2 + random.nextInt(SPIKE); i > 0; i--) {
        // Churn leaves the slots at different generations.
        for (int lives = random.nextInt(3); lives >= 0; lives--) {
          long entity = spawn(fresh);
          if (!given.add(entity)) {
            throw new AssertionError(Entities.toString(entity) + " came twice");
          } else if (lives > 0) {
            fresh.destroy(entity);
          } else {
            living.add(entity);
          }
        }
      }
      int keptBelow = random.nextInt(3) * 1000;
      Collections.shuffle(living, random);
      Map<Boolean, List<Long>> stays =
          living.stream()
              .collect(
                  Collectors.partitioningBy(
                      entity -> EntityTable.index(entity) < keptBelow && random.nextBoolean()));
      stays.get(false).forEach(fresh::destroy);
      living = new ArrayList<>(stays.get(true));
      trims += fresh.trim() ? 1 : 0;
      assertThat(given.stream().filter(entity -> fresh.place(entity) != Table.NOWHERE).toList())
          .containsExactlyElementsIn(living);
    }
    assertThat(trims).isEqualTo(6);
  }

  private long spawn() {
    return spawn(table);
  }

  private static long spawn(EntityTable table) {
    long entity = table.reserve();
    table.makeRoomFor(0);
    table.create(entity, PLACE);
    return entity;
  }

  /** Puts a living entity in its slot's last generation, and returns its handle there. */
  private long wearOut(long entity) {
    long last = (long) Integer.MAX_VALUE << 32 | EntityTable.index(entity);
    table.move(last, PLACE);
    return last;
  }
}

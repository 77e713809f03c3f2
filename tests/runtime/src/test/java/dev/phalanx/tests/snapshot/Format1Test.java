package dev.phalanx.tests.snapshot;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.tests.snapshot.town.Town;
import dev.phalanx.tests.snapshot.town.Town.Bag;
import dev.phalanx.tests.snapshot.town.Town.Body;
import dev.phalanx.tests.snapshot.town.Town.Mood;
import dev.phalanx.tests.snapshot.town.Town.Odds;
import dev.phalanx.tests.snapshot.town.Town.Point;
import dev.phalanx.tests.snapshot.town.Town.Selected;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

/**
 * The file was written by the first release, from {@code Town.settled(20)}. It must open for good:
 * never write it again.
 */
class Format1Test {
  @Test
  void opensWholeAndRunsOn() throws IOException {
    try (InputStream in = Format1Test.class.getResourceAsStream("format1.phx");
        World world = Town.empty();
        World original = Town.settled(20)) {
      world.restore(Snapshot.readFrom(in));

      assertThat(world.clock().index()).isEqualTo(5);
      assertThat(world.get(Town.MAYOR, Odds.class))
          .isEqualTo(new Odds(true, (byte) -3, (short) 300, 'ß', 70_000, 1L << 40));
      // Four plain bells and the first delayed one have been heard.
      assertThat(world.get(Town.MAYOR, Body.class))
          .isEqualTo(new Body(new Point(1, 2), 87, Mood.ANGRY, Entities.NONE));
      assertThat(world.get(Town.MAYOR, Bag.class).label).isEqualTo("Grüße \ud800");
      assertThat(world.get(Town.MAYOR, Bag.class).items).containsExactly("key");
      assertThat(world.count(Selected.class)).isGreaterThan(0);
      for (int tick = 0; tick < 10; tick++) {
        assertThat(world.snapshot().firstDifference(original.snapshot())).isEmpty();
        Town.run(world, 1);
        Town.run(original, 1);
      }
    }
  }
}

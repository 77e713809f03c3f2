package dev.phalanx.tests.snapshot;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Disabled;
import dev.phalanx.Entities;
import dev.phalanx.EntityBundle;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.tests.snapshot.market.Market;
import dev.phalanx.tests.snapshot.market.Market.Cart;
import dev.phalanx.tests.snapshot.market.Market.Debt;
import dev.phalanx.tests.snapshot.market.Market.Office;
import dev.phalanx.tests.snapshot.market.Market.Taxing;
import dev.phalanx.tests.snapshot.market.Market.Trader;
import dev.phalanx.tests.snapshot.market.Market.Ware;
import dev.phalanx.tests.snapshot.market.Market_TraderIndex;
import dev.phalanx.tests.snapshot.town.Town;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/**
 * The files were written by release 0.2.0, from {@link Market#opened}. They must open for good:
 * never write them again.
 */
class Format2Test {
  private final World world = Market.empty();

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void aSnapshotOpensWholeAndRunsOn() throws IOException {
    try (InputStream in = Format2Test.class.getResourceAsStream("format2.phx");
        World original = Market.opened()) {
      world.restore(Snapshot.readFrom(in));
      assertThat(world.snapshot().firstDifference(original.snapshot())).isEmpty();
    }

    long bo = Market_TraderIndex.of(world).firstWithName("Bo");
    long ada = checkAda(bo);
    assertThat(world.get(bo, Debt.class)).isEqualTo(new Debt(5, ada));
    assertThat(world.isEnabled(Taxing.class)).isFalse();
    assertThat(world.subsystem(Office.class).gate).isEqualTo(new Town.Point(8, 9));

    // Half an interval was left over, and one change had not been seen.
    world.tick(0.5f);
    assertThat(world.subsystem(Office.class).bells).isEqualTo(2);
    assertThat(world.subsystem(Office.class).audited).containsExactly("Ada", "Bo", "Bo");
  }

  @Test
  void aBundleOpensWhole() throws IOException {
    try (InputStream in = Format2Test.class.getResourceAsStream("format2.phb")) {
      long[] roots = world.spawnAll(EntityBundle.readFrom(in));

      assertThat(roots).asList().containsExactly(checkAda(Entities.NONE));
      assertThat(world.count()).isEqualTo(2);
    }
  }

  /** Returns Ada, whose cart and child both name Bo. */
  private long checkAda(long bo) {
    long ada = Market_TraderIndex.of(world).firstWithName("Ada");
    assertThat(world.get(ada, Trader.class)).isEqualTo(new Trader("Ada", 7));
    assertThat(world.get(ada, Town.Street.class)).isEqualTo(new Town.Street("High", 1));
    long guard = world.children(ada)[0];
    assertThat(world.has(guard, Disabled.class)).isTrue();
    assertThat(world.get(guard, Debt.class)).isEqualTo(new Debt(9, bo));

    Cart cart = world.get(ada, Cart.class);
    assertThat(new float[] {cart.at.x, cart.at.y}).isEqualTo(new float[] {3, -4});
    assertThat(cart.wares)
        .containsExactly(
            new Ware("Käse", 12, Town.Mood.CALM), new Ware("mule", null, Town.Mood.ANGRY))
        .inOrder();
    assertThat(cart.sales.keySet()).containsExactly("may", "june").inOrder();
    assertThat(cart.sales.get("may")).isEqualTo(new int[] {1, 2});
    assertThat(cart.sorted).containsExactly("fig", "pear").inOrder();
    assertThat(cart.unordered).containsExactly(1L << 40, 5L);
    assertThat(cart.guards).isEqualTo(new long[] {guard, bo});
    return ada;
  }
}

package dev.phalanx.gameplay.camp;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Disabled;
import dev.phalanx.World;
import dev.phalanx.gameplay.camp.Camp.Age;
import dev.phalanx.gameplay.camp.Camp.Bag;
import dev.phalanx.gameplay.camp.Camp.Body;
import dev.phalanx.gameplay.camp.Camp.Item;
import dev.phalanx.gameplay.camp.Camp.Name;
import dev.phalanx.gameplay.camp.Camp.Slot;
import dev.phalanx.gameplay.config.EntityConfigs;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files use what release 0.2.0 added to configs. Never change them, or an expected value. */
class ReleasedConfigTest {
  @ParameterizedTest
  @ValueSource(strings = {"camp.yaml", "camp.json"})
  void childrenCollectionsVectorsAndSwitchesKeepTheirMeaning(String name) throws IOException {
    try (Camp camp = new Camp();
        InputStream in = Camp.class.getResourceAsStream(name)) {
      World world = camp.world;
      world.setEnabled(Camp.Ageing.class, false);
      EntityConfigs configs = camp.loader.load(name, in);
      assertThat(world.isEnabled(Camp.Weather.class)).isFalse();
      assertThat(world.isEnabled(Camp.Ageing.class)).isTrue();

      long scout = world.spawn(configs.template("scout"));
      assertThat(world.has(scout, Disabled.class)).isTrue();
      Camp.Vector at = world.get(scout, Body.class).at;
      assertThat(new float[] {at.x, at.y}).isEqualTo(new float[] {1.5f, -2});
      Bag bag = world.get(scout, Bag.class);
      assertThat(bag.items)
          .containsExactly(new Item("axe", 2, List.of("fire", "frost")), new Item("rope", 0, null))
          .inOrder();
      assertThat(bag.dice).isEqualTo(new int[] {4, 6, 20});
      assertThat(bag.grid).isEqualTo(new float[][] {{0.5f}, {1, 2}});
      assertThat(bag.free).containsExactly(Slot.HAND);
      assertThat(bag.worn).containsExactly(Slot.HEAD, new Item("cap", 1, null));
      assertThat(bag.notes).containsExactly(7, "north", 3, "south").inOrder();
      long[] mules = world.children(scout);
      assertThat(mules).hasLength(2);
      assertThat(world.get(mules[0], Name.class).text()).isEqualTo("Jürgen");
      assertThat(world.get(mules[1], Age.class).ticks()).isEqualTo(9);

      long loner = world.spawn(configs.template("loner"));
      assertThat(world.has(loner, Disabled.class)).isFalse();
      assertThat(world.children(loner)).hasLength(1);
    }
  }
}

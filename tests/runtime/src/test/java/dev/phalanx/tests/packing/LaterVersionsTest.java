package dev.phalanx.tests.packing;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Saves.throughBytes;

import dev.phalanx.ChildOf;
import dev.phalanx.Snapshot;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.packing.now.Now;
import dev.phalanx.tests.packing.now.NowSchema;
import dev.phalanx.tests.packing.old.Old;
import dev.phalanx.tests.packing.old.OldSchema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LaterVersionsTest {
  private final World old = OldSchema.builder().build();
  private final World now = NowSchema.builder().build();
  private final long hero =
      old.spawn(
          new Old.Bag(
              List.of(new Old.Item(Old.Sort.SWORD, (short) 2, "Ada")),
              EnumSet.of(Old.Sort.WAND, Old.Sort.KEY),
              List.of(5)));

  @AfterEach
  void close() {
    old.close();
    now.close();
  }

  @Test
  void whatIsInsideCollectionsMigratesAndWhatHasNoPlaceIsNamed() {
    Snapshot saved = throughBytes(old.snapshot());
    assertRefused(
        IllegalArgumentException.class,
        () -> now.restore(saved),
        "Bag.items.maker: Item has no such component",
        "Bag.known.WAND");

    now.restore(saved, name -> name.endsWith(".maker") || name.endsWith(".WAND"));

    Now.Pack pack = now.get(hero, Now.Pack.class);
    assertThat(pack.items()).containsExactly(new Now.Item(2, 0, Now.Sort.BLADE));
    assertThat(pack.known()).containsExactly(Now.Sort.KEY);
    assertThat(pack.notes()).isEqualTo(new double[] {5});
  }

  @Test
  void aValueThatDoesNotFitIsRefusedAndNothingIsSpawned() {
    old.set(hero, new Old.Bag(List.of(), Set.of(), Arrays.asList(1, null)));
    long hash = now.hash();

    assertRefused(
        IllegalArgumentException.class,
        () -> now.spawnAll(old.export(hero)),
        "The bundle of",
        "Bag.notes",
        "a saved null",
        "spawnAll(bundle, name ->");

    assertThat(now.hash()).isEqualTo(hash);
  }

  @Test
  void aBundlesMigrationReadsOldValuesAndItsHandlesAreReplaced() {
    old.spawn(new Old.Curse(hero), ChildOf.parent(hero));
    now.spawnMany(Template.builder().build(), 5);
    List<Object> read = new ArrayList<>();

    long root =
        now.spawnAll(
                old.export(hero),
                name -> name.endsWith(".WAND"),
                entity -> {
                  if (entity.has("Curse")) {
                    entity.add(new Now.Grudge(entity.number("Curse.by").longValue()));
                  } else {
                    read.add(entity.get("Bag.items", Object.class));
                  }
                })[0];

    assertThat(now.get(now.children(root)[0], Now.Grudge.class).against()).isEqualTo(root);
    assertThat(read)
        .containsExactly(List.of(Map.of("sort", "SWORD", "count", (short) 2, "maker", "Ada")));
  }

  @Test
  void aSwitchFollowsARenameAndIsNotLostInSilence() {
    old.destroy(hero);
    old.setEnabled(Old.Cursing.class, false);
    now.restore(throughBytes(old.snapshot()));
    assertThat(now.isEnabled(Now.Hexing.class)).isFalse();

    old.setEnabled(Old.Gone.class, false);
    assertRefused(
        IllegalArgumentException.class,
        () -> now.restore(old.snapshot()),
        "Old.Gone: it was switched off");
  }

  @Test
  void aNestedRecordBecomesAnInlineVector() {
    long house = old.spawn(new Old.Home(new Old.Spot(3, 4)));

    long moved = now.spawnAll(old.export(house))[0];

    Now.Vector at = now.get(moved, Now.Home.class).at;
    assertThat(new float[] {at.x, at.y}).isEqualTo(new float[] {3, 4});
  }
}

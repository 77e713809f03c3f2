package dev.phalanx.tests.trees;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Checks.assertWhole;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Range;
import dev.phalanx.ChildOf;
import dev.phalanx.Disabled;
import dev.phalanx.Entities;
import dev.phalanx.EntityBundle;
import dev.phalanx.OnParentGone;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.tests.snapshot.SnapshotBytes;
import dev.phalanx.tests.storage.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CopiesTest {
  private final World world = GameSchema.builder().build();
  private final List<String> log = world.subsystem(Log.class).lines;

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  private final long camp = world.spawn(new Name("camp"));
  private final Treasury treasury = new Treasury();
  private final long hero =
      world.spawn(
          new Name("hero"),
          Purse.class,
          treasury,
          Bounds.class,
          new Tint(9),
          Picked.class,
          ChildOf.parent(camp));
  private final long dog =
      world.spawn(
          new Name("dog"),
          new Target(hero),
          new Banner(hero),
          treasury,
          Disabled.class,
          ChildOf.parent(hero, OnParentGone.DETACH));

  CopiesTest() {
    treasury.gold = 5;
    world.add(hero, new Target(camp));
    PurseLookup.of(world).coins(hero).add(new Coin(Metal.GOLD, 1999, dog));
    PurseLookup.of(world).debts(hero).put("inn", new int[] {3});
    PurseLookup.Writable.of(world).setCached(hero, "stale");
  }

  @Test
  void aCopyHasItsOwnSubtreeAndKeepsWhatIsOutside() {
    long copy = world.copy(hero);

    long puppy = checkFamily(world, copy);
    assertThat(world.children(camp)).isEqualTo(new long[] {hero, copy});
    assertThat(world.get(copy, Target.class).entity()).isEqualTo(camp);
    assertThat(world.get(puppy, Treasury.class)).isSameInstanceAs(treasury);
    assertThat(world.get(copy, Tint.class).rgb()).isEqualTo(9);
    assertThat(world.get(copy, Purse.class).cached).isEqualTo("stale");
    PurseLookup.of(world).debts(copy).get("inn")[0]++;
    checkFamily(world, hero);
  }

  @Test
  void aBundleSpawnsAgainAndAgainInAnyWorld(@TempDir Path folder) throws IOException {
    long hash = world.hash();
    world.export(hero).writeTo(folder.resolve("hero"));
    EntityBundle bundle = EntityBundle.readFrom(folder.resolve("hero"));
    assertThat(world.hash()).isEqualTo(hash);
    assertThat(bundle.size()).isEqualTo(2);

    try (World other = GameSchema.builder().build()) {
      for (World target : List.of(other, other, world)) {
        long root = target.spawnAll(bundle)[0];
        long puppy = checkFamily(target, root);
        assertThat(target.parent(root)).isEqualTo(Entities.NONE);
        assertThat(target.get(root, Target.class).entity()).isEqualTo(Entities.NONE);
        assertThat(target.get(puppy, Treasury.class))
            .isSameInstanceAs(target.get(root, Treasury.class));
        assertThat(target.get(root, Treasury.class).gold++).isEqualTo(5);
        assertThat(target.get(root, Purse.class).cached).isEqualTo("fresh");
        assertThat(target.get(root, Tint.class).rgb()).isEqualTo(0);
        PurseLookup.of(target).debts(root).get("inn")[0]++;
        target.destroy(root);
        assertThat(target.has(puppy, Target.class)).isFalse();
      }
      assertWhole(other);
    }
  }

  @Test
  void rootsComeBackInTheirOrderEvenWhereOneIsBelowAnother() {
    long[] roots = world.spawnAll(world.export(dog, camp, dog));

    assertThat(world.count()).isEqualTo(6);
    assertThat(roots[0]).isEqualTo(roots[2]);
    assertThat(world.parent(world.parent(roots[0]))).isEqualTo(roots[1]);
    assertThat(world.spawnAll(world.export())).isEmpty();
  }

  @Test
  void whatCannotBeCopiedIsRefusedByNameAndChangesNothing() {
    world.add(dog, Luck.class);
    log.clear();
    assertRefused(
        IllegalArgumentException.class,
        () -> world.copy(hero),
        "Luck.dice cannot be copied",
        "codec");
    assertRefused(IllegalStateException.class, () -> world.export(hero), "Luck.dice", "codec");
    assertRefused(
        IllegalArgumentException.class,
        () -> world.export(hero, Entities.NONE),
        "NONE names no entity");
    assertThat(world.count()).isEqualTo(3);
    assertThat(log).isEmpty();
  }

  @Test
  void aDeepTreeIsCopiedWithNoRecursion() {
    long last = camp;
    for (int depth = 0; depth < 20_000; depth++) {
      last = world.spawn(ChildOf.parent(last));
    }
    world.spawnAll(world.export(world.copy(camp)));
    assertThat(world.count()).isEqualTo(3 * 20_003);
  }

  @Test
  void aBundleAndASnapshotAreNotTakenForEachOther() throws IOException {
    ByteArrayOutputStream bundle = new ByteArrayOutputStream();
    world.export(hero).writeTo(bundle);
    assertRefused(
        IOException.class,
        () -> Snapshot.readFrom(new ByteArrayInputStream(bundle.toByteArray())),
        "is a bundle",
        "EntityBundle.readFrom");
    assertRefused(
        IOException.class,
        () -> EntityBundle.readFrom(new ByteArrayInputStream(Saves.toBytes(world.snapshot()))),
        "is a snapshot");
    for (int length = 0; length < bundle.size(); length++) {
      InputStream cut = new ByteArrayInputStream(bundle.toByteArray(), 0, length);
      assertThrows(IOException.class, () -> EntityBundle.readFrom(cut));
    }
  }

  @Test
  void mutatedContentsAreRefusedOrSpawnWhole() throws IOException {
    SplittableRandom random = new SplittableRandom(5);
    byte[] seed = BundleFuzzer.seed();
    int accepted = 0;
    for (int round = 0; round < 4000; round++) {
      accepted += BundleFuzzer.spawns(SnapshotBytes.mutated(seed, random)) ? 1 : 0;
    }
    assertThat(accepted).isIn(Range.open(400, 3600));
  }

  /** Returns the dog. */
  private static long checkFamily(World world, long root) {
    long child = world.children(root)[0];
    assertThat(world.get(child, Target.class).entity()).isEqualTo(root);
    assertThat(world.get(child, Banner.class).bearer()).isEqualTo(root);
    assertThat(world.get(root, Purse.class).coins)
        .containsExactly(new Coin(Metal.GOLD, 1999, child));
    assertThat(world.get(root, Purse.class).debts.get("inn")).isEqualTo(new int[] {3});
    assertThat(
            List.of(
                world.has(child, Disabled.class),
                world.has(root, Picked.class),
                world.has(child, Picked.class)))
        .containsExactly(true, true, false)
        .inOrder();
    assertThat(world.get(root, Bounds.class).size).isEqualTo(3);
    assertThat(NameIndex.of(world).withText("dog")).asList().contains(child);
    return child;
  }
}

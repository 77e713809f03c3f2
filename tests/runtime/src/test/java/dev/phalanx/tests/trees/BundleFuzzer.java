package dev.phalanx.tests.trees;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.ChildOf;
import dev.phalanx.Disabled;
import dev.phalanx.EntityBundle;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.tests.snapshot.SnapshotBytes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A Jazzer target for bundles, as {@code SnapshotFuzzer} is for snapshots. */
public final class BundleFuzzer {
  private static final World WORLD = GameSchema.builder().threads(1).build();
  private static final long RESIDENT = WORLD.spawn(new Name("resident"));
  private static final Snapshot START = WORLD.snapshot();

  private BundleFuzzer() {}

  /** Writes the corpus's first entry into a directory. */
  public static void main(String[] args) throws IOException {
    Files.write(Files.createDirectories(Path.of(args[0])).resolve("hero"), seed());
  }

  public static void fuzzerTestOneInput(byte[] payload) throws IOException {
    spawns(payload);
  }

  static byte[] seed() throws IOException {
    try (World world = GameSchema.builder().threads(1).build()) {
      long hero =
          world.spawn(new Name("hero"), Purse.class, new Treasury(), Bounds.class, Picked.class);
      long dog =
          world.spawn(new Target(hero), new Banner(hero), Disabled.class, ChildOf.parent(hero));
      PurseLookup.of(world)
          .coins(hero)
          .addAll(List.of(new Coin(Metal.GOLD, 7, dog), new Coin(Metal.IRON, null, hero)));
      PurseLookup.of(world).debts(hero).putAll(Map.of("a", new int[] {3, 4}, "b", new int[0]));
      return SnapshotBytes.payload(bytesOf(world.export(hero, world.spawn(Armed.class))));
    }
  }

  /** Returns whether it was accepted. It is refused with nothing changed, or keeps to itself. */
  static boolean spawns(byte[] payload) throws IOException {
    EntityBundle bundle;
    try {
      bundle =
          EntityBundle.readFrom(new ByteArrayInputStream(SnapshotBytes.frame('B', 2, payload)));
    } catch (IOException refused) {
      return false;
    }
    assertThat(EntityBundle.readFrom(new ByteArrayInputStream(bytesOf(bundle))).size())
        .isEqualTo(bundle.size());
    WORLD.restore(START);
    WORLD.subsystem(Log.class).lines.clear();
    long[] roots;
    try {
      roots = WORLD.spawnAll(bundle, name -> true);
    } catch (IllegalArgumentException refused) {
      assertThat(WORLD.hash()).isEqualTo(START.hash());
      return false;
    }
    assertThat(WORLD.count()).isEqualTo(1 + bundle.size());
    assertThat(WORLD.children(RESIDENT)).isEmpty();
    assertThat(WORLD.spawnAll(WORLD.export(roots))).hasLength(roots.length);
    WORLD.tick(1);
    assertWhole(WORLD);
    return true;
  }

  private static byte[] bytesOf(EntityBundle bundle) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    bundle.writeTo(out);
    return out.toByteArray();
  }
}

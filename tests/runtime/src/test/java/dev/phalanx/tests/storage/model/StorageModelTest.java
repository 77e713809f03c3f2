package dev.phalanx.tests.storage.model;

import dev.phalanx.World;
import dev.phalanx.tests.storage.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StorageModelTest {
  @TempDir static Path folder;
  private static Catalog catalog;

  @BeforeAll
  static void compile() throws IOException, ReflectiveOperationException {
    catalog = Programs.compile(folder, List.of(Catalog.source()), Catalog.class).get(0);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void storageAgreesWithAPlainMapOverRandomOperations(long seed) {
    Random random = new Random(seed);
    try (World world = catalog.builder().build()) {
      Mirror mirror = new Mirror(catalog, world, random);
      mirror.spawnCrowd();
      for (int round = 0; round < 36; round++) {
        for (int i = random.nextBoolean() ? 0 : random.nextInt(400); i > 0; i--) {
          mirror.changeOne();
        }
        mirror.changeMany();
        // A step may trim the entity table and drop spare chunks.
        world.tick(0);
        if (round % 3 == 2) {
          mirror.compare();
        }
      }
    }
  }
}

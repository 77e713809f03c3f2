package firstbuild;

import dev.phalanx.World;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Schema;

/** One of two builds of a game, which differ in the order of a fragment's fields. */
@Schema
public interface Build {
  @Fragment
  record Stats(int health, int gold) {}

  static World world() {
    World world = BuildSchema.builder().threads(1).build();
    world.spawn(new Stats(10, 500));
    return world;
  }
}

package dev.phalanx.examples.pasture;

import dev.phalanx.World;
import dev.phalanx.annotations.Query;
import java.util.Locale;

/** Sums up the sheep in a shepherd's sight. Both sides work it out, each from its own world. */
final class Census {
  @Query
  interface Flock {
    PositionView position();

    FleeceView fleece();
  }

  private int sheep;
  private int black;
  private int checksum;

  private Census() {}

  static String of(World world, long shepherd) {
    Position centre = world.get(shepherd, Position.class);
    Census census = new Census();
    Census_FlockQuery.of(world).forEach(row -> census.count(row, centre));
    return String.format(
        Locale.ROOT,
        "sees %d sheep from (%.0f, %.0f), %d black, checksum %08x",
        census.sheep,
        centre.x(),
        centre.y(),
        census.black,
        census.checksum);
  }

  /** Returns a coordinate as a client has it. */
  private static float rounded(float coordinate) {
    return (float) (long) Math.rint(coordinate / Pasture.STEP) * Pasture.STEP;
  }

  private void count(Flock one, Position centre) {
    float x = rounded(one.position().x());
    float y = rounded(one.position().y());
    double dx = (double) x - rounded(centre.x());
    double dy = (double) y - rounded(centre.y());
    if (dx * dx + dy * dy <= Pasture.SIGHT * Pasture.SIGHT) {
      sheep++;
      black += one.fleece().isBlack() ? 1 : 0;
      checksum += 31 * Float.floatToIntBits(x) + Float.floatToIntBits(y);
    }
  }
}

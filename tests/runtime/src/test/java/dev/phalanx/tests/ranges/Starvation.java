package dev.phalanx.tests.ranges;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;
import static dev.phalanx.tests.storage.Saves.throughBytes;

import dev.phalanx.ChildOf;
import dev.phalanx.ProcessorException;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.ranges.Game.Booking;
import dev.phalanx.tests.ranges.Game.Calm;
import dev.phalanx.tests.ranges.Game.Fuel;
import dev.phalanx.tests.ranges.Game.Lit;
import dev.phalanx.tests.ranges.Game.Name;
import dev.phalanx.tests.ranges.Game.Place;
import dev.phalanx.tests.ranges.Game.Side;
import java.util.Arrays;

/**
 * The program of {@link OutOfMemoryTest}. It makes each call with less free heap than it needs, and
 * then with a little more each time, so that memory runs out at many different points.
 */
final class Starvation {
  private static final int CROWD = 2 * 4096;
  private static final Template PLACED = Template.builder().with(new Place(1, 0)).build();
  private static final Name NAME = new Name("name");

  private static final byte[][] BALLAST = new byte[400][];

  enum Call {
    SPAWN,
    SPAWN_MANY,
    SPAWN_CHILDREN,
    ADD,
    ADD_SHARED,
    ADD_ARRAY,
    ADD_ALL,
    RECORD,
    FLUSH,
    RESERVE,
    DESTROY_TREE
  }

  private Starvation() {}

  /** Prints each call that memory ran out in. */
  public static void main(String[] args) {
    for (Call call : Call.values()) {
      // With memory to spare first, since a class that fails to load stays broken.
      attempt(call, -1);
      int failures = 0;
      for (int slack = 3000; attempt(call, slack); slack += slack * 2 / 3) {
        failures++;
      }
      if (failures != 0) {
        System.out.println(call);
      }
    }
  }

  private static boolean attempt(Call call, int slack) {
    try (World world = Game.builder(false).build()) {
      long[] crowd = world.spawnMany(PLACED, CROWD, (e, i) -> world.set(e, new Place(1, e)));
      Runnable action = prepare(call, world, crowd);
      boolean ranOut = runsOut(action, slack);

      if (call == Call.RECORD || call == Call.RESERVE) {
        // Applies what was recorded, and releases what was reserved.
        world.tick(0);
      }
      assertWhole(world);
      Game_PlacesQuery.of(world)
          .forEach(row -> check(world, row.entity(), row.place().x(), row.place().y()));
      assertThat(world.count(Place.class)).isEqualTo(world.count());
      world.tick(0);
      world.restore(throughBytes(world.snapshot()));
      world.destroyAll(Game_PlacesQuery.of(world));
      assertThat(world.count()).isEqualTo(0);
      return ranOut;
    }
  }

  /** No entity is left with half its values, or with another's. */
  private static void check(World world, long entity, float x, long y) {
    if (x != 1
        || (y != 0 && y != entity)
        || (world.has(entity, Name.class) && !world.get(entity, Name.class).equals(NAME))
        || (world.has(entity, Fuel.class) && world.get(entity, Fuel.class).litres != 7)) {
      throw new AssertionError("Wrong values in " + entity);
    }
  }

  private static Runnable prepare(Call call, World world, long[] crowd) {
    switch (call) {
      case FLUSH -> record(world, crowd);
      case DESTROY_TREE -> world.add(Arrays.copyOfRange(crowd, 1, CROWD), ChildOf.parent(crowd[0]));
      default -> {}
    }
    return switch (call) {
      case SPAWN -> () -> Arrays.stream(crowd).forEach(e -> world.spawn(PLACED, NAME, Lit.class));
      case SPAWN_MANY -> () -> world.spawnMany(PLACED, 2 * CROWD);
      case SPAWN_CHILDREN ->
          () -> Arrays.stream(crowd).forEach(e -> world.spawn(PLACED, ChildOf.parent(e)));
      case ADD -> () -> Arrays.stream(crowd).forEach(e -> world.add(e, NAME));
      case ADD_SHARED ->
          () -> Arrays.stream(crowd, 0, 100).forEach(e -> world.add(e, new Side((int) e)));
      case ADD_ARRAY -> () -> world.add(Arrays.copyOfRange(crowd, 1, CROWD), Fuel.class);
      case ADD_ALL -> () -> world.addAll(Game_PlacesQuery.of(world), NAME);
      case RECORD -> () -> record(world, crowd);
      case FLUSH -> world::flush;
      case RESERVE -> () -> world.run(Booking.class, 0);
      case DESTROY_TREE -> () -> world.destroy(crowd[0]);
    };
  }

  private static void record(World world, long[] crowd) {
    for (int i = 0; i < CROWD; i++) {
      switch (i * 4 / CROWD) {
        case 0 -> world.commands().add(crowd[i], NAME);
        case 1 -> world.commands().spawn(PLACED, Calm.class);
        case 2 -> world.commands().setParent(crowd[i], crowd[0]);
        default -> world.commands().destroy(crowd[i]);
      }
    }
  }

  /** Runs an action with about this many bytes free, or with all of them if that is negative. */
  private static boolean runsOut(Runnable action, int slack) {
    if (slack >= 0) {
      BALLAST[0] = new byte[slack];
      fillHeap();
      BALLAST[0] = null;
    }
    try {
      action.run();
      return false;
    } catch (OutOfMemoryError e) {
      return true;
    } catch (ProcessorException e) {
      if (e.getCause() instanceof OutOfMemoryError) {
        return true;
      }
      throw e;
    } finally {
      Arrays.fill(BALLAST, null);
    }
  }

  private static void fillHeap() {
    int next = 1;
    for (int size = 1 << 19; size >= 512; ) {
      try {
        BALLAST[next] = new byte[size];
        next++;
      } catch (OutOfMemoryError full) {
        size /= 32;
      }
    }
  }
}

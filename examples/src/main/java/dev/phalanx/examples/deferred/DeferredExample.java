package dev.phalanx.examples.deferred;

import dev.phalanx.World;

/** Each guard is given a post once, whenever it arrives. */
public final class DeferredExample {
  private DeferredExample() {}

  public static void main(String[] args) {
    try (World world = GarrisonSchema.builder().build()) {
      long early = world.spawn(Guard.class, Recruit.class);
      world.tick(1);
      world.tick(1);

      long late = world.spawn(Guard.class, Recruit.class);
      System.out.println("late, on arrival: " + world.get(late, Guard.class));
      world.tick(1);

      System.out.println("early: " + world.get(early, Guard.class));
      System.out.println("late: " + world.get(late, Guard.class));
      System.out.println("recruits left: " + world.count(Recruit.class));
    }
  }
}

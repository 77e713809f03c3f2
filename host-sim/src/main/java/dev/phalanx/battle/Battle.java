package dev.phalanx.battle;

import dev.phalanx.World;
import dev.phalanx.battle.data.Battlefield;
import dev.phalanx.battle.data.Order;
import dev.phalanx.battle.scenario.Armoury;
import dev.phalanx.battle.scenario.Deployment;
import dev.phalanx.battle.scenario.Scenario;
import dev.phalanx.host.HostLoop;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.config.HostCatalog;

/** One battle: a world, and the loop that drives it. */
public final class Battle implements AutoCloseable {
  /** The simulation's fixed rate. */
  public static final int STEPS_PER_SECOND = 60;

  /** One for each army. */
  public static final int MIN_AGENTS = 2;

  /** Beyond this, the field is too wide for floats to place agents finely. */
  public static final int MAX_AGENTS = 10_000_000;

  private final Scenario scenario;
  private final HostLoop loop;
  private final World world;

  /**
   * Makes an empty field. Go on with {@link #deploy}, or restore a snapshot into {@link #world}.
   */
  public Battle(Scenario scenario, HostBackend backend, int threads) {
    this.scenario = scenario;
    Armoury armoury = new Armoury(scenario);
    loop = new HostLoop(backend, 1f / STEPS_PER_SECOND);
    world =
        MassSchema.builder()
            .threads(threads)
            .subsystem(Armoury.class, armoury)
            .subsystem(HostCatalog.class, armoury.catalog())
            .subsystem(HostLoop.class, loop)
            .build();
  }

  /** Draws up two armies with this many agents between them, riders and turrets included. */
  public Battle deploy(int agents, long seed) {
    if (agents < MIN_AGENTS || agents > MAX_AGENTS) {
      throw new IllegalArgumentException(
          "A battle of " + agents + " agents. Give " + MIN_AGENTS + " to " + MAX_AGENTS + ".");
    }
    if (world.subsystem(Battlefield.class).deployed() > 0) {
      throw new IllegalStateException("The armies are already deployed. Make a new Battle.");
    }
    Deployment.deploy(world, scenario, agents, seed);
    return this;
  }

  /** Gives army 0 or 1 an order, between steps. To give it the same again does nothing. */
  public void order(int army, Order order) {
    Orders.give(world, scenario.armies().get(army), order);
  }

  /** Returns the world, to read, hash, save or restore between steps. */
  public World world() {
    return world;
  }

  /** Returns who fights. */
  public Scenario scenario() {
    return scenario;
  }

  /** Returns the loop, to run steps or frames. */
  public HostLoop loop() {
    return loop;
  }

  @Override
  public void close() {
    world.close();
  }
}

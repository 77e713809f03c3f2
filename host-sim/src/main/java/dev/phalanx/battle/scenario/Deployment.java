package dev.phalanx.battle.scenario;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.Battlefield;
import dev.phalanx.battle.data.Bounds;
import dev.phalanx.battle.data.Dice;
import dev.phalanx.battle.data.Shift;
import dev.phalanx.battle.data.StateTimer;
import dev.phalanx.battle.scenario.Scenario.Regiment;
import dev.phalanx.battle.scenario.Scenario.Unit;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.space.Transform;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/**
 * Draws the armies up. Sectors of one size tile the field, so the density is the same for any
 * number of agents, and each has a front down its middle, so all are soon in contact.
 *
 * <pre>
 *   support line | line support   support line | line support
 *   ---- red ----|--- blue ----   --- blue ----|---- red ----
 * </pre>
 */
public final class Deployment {
  private static final float SECTOR_WIDTH = 50;
  private static final float SECTOR_HEIGHT = 33;
  private static final float FRONTAGE = 30;
  private static final float LINE_DEPTH = 2.5f;
  private static final float SUPPORT_DEPTH = 16;
  private static final float FIELD_ASPECT = 16f / 9;
  private static final float MARGIN = 8;
  private static final float LONGEST_APPEARANCE = 0.4f;

  private final World world;
  private final Scenario scenario;
  private final Armoury armoury;
  private final Dice dice;
  private final int columns;
  private final DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
  private final DoubleSummaryStatistics ys = new DoubleSummaryStatistics();

  private Deployment(World world, Scenario scenario, int agents, Dice dice) {
    this.world = world;
    this.scenario = scenario;
    this.dice = dice;
    armoury = world.subsystem(Armoury.class);
    double sectors = agents / (2 * (meanAgents(scenario.line()) + meanAgents(scenario.support())));
    columns =
        (int)
            Math.max(
                1, Math.round(Math.sqrt(sectors * FIELD_ASPECT * SECTOR_HEIGHT / SECTOR_WIDTH)));
  }

  /** Fills an empty world with this many agents, counting the crews that the first step adds. */
  public static void deploy(World world, Scenario scenario, int agents, long seed) {
    Deployment deployment = new Deployment(world, scenario, agents, new Dice(seed));
    for (Army army : scenario.armies()) {
      deployment.drawUp(army, (agents + army.index()) / 2);
    }
    world.subsystem(Battlefield.class).layOut(deployment.bounds(), deployment.dice, agents);
  }

  private void drawUp(Army army, int agents) {
    // Where every unit has a crew, an odd number of agents cannot be met.
    int smallest =
        Stream.concat(scenario.line().stream(), scenario.support().stream())
            .mapToInt(regiment -> regiment.unit().agents())
            .min()
            .getAsInt();
    for (int sector = 0, left = Math.max(agents, smallest); left >= smallest; sector++) {
      Regiment line = scenario.line().get((sector + army.index()) % scenario.line().size());
      Regiment support = scenario.support().get(sector % scenario.support().size());
      left -= drawUp(army, line, sector, LINE_DEPTH, left);
      left -= drawUp(army, support, sector, SUPPORT_DEPTH, left);
    }
  }

  /** Spawns as much of a regiment as the allowance covers, and returns the agents in that. */
  private int drawUp(Army army, Regiment regiment, int sector, float depth, int allowance) {
    Unit unit = regiment.unit();
    int count = Math.min(regiment.files() * regiment.ranks(), allowance / unit.agents());
    int column = sector % columns;
    int row = sector / columns;
    int side = (column + army.index()) % 2 == 0 ? -1 : 1;
    Template template = armoury.template(army, unit);
    Play crew = armoury.crew(army, unit);
    for (int i = 0; i < count; i++) {
      int rank = i / regiment.files();
      int file = i % regiment.files();
      float x = column * SECTOR_WIDTH + side * (depth + rank * unit.type().spacing());
      float y =
          row * SECTOR_HEIGHT + (file + 0.25f + rank % 2 * 0.5f) * FRONTAGE / regiment.files();
      StateTimer appearance = new StateTimer(dice.roll(xs.getCount(), 0) * LONGEST_APPEARANCE);
      long entity =
          world.spawn(template, place(x, y, side), appearance, new Shift(sector % Shift.COUNT));
      if (crew != null) {
        world.signals(Play.class).send(entity, crew);
      }
      if (depth == LINE_DEPTH && rank == regiment.ranks() - 1 && file == regiment.files() / 2) {
        world.signals(Play.class).send(entity, armoury.banner(army));
      }
    }
    return count * unit.agents();
  }

  /** Bends the straight fronts into winding ones, and faces the enemy across them. */
  private Transform place(float x, float y, int side) {
    double bend = bend(x, y);
    float bentX = (float) (x + bend) + 0.3f * dice.roll(xs.getCount(), 1);
    float bentY =
        (float) (y + 7 * StrictMath.sin(x / 80 + phase(0))) + 0.3f * dice.roll(xs.getCount(), 2);
    xs.accept(bentX);
    ys.accept(bentY);
    double ahead = StrictMath.atan(bend - bend(x, y + 1)) + (side < 0 ? 0 : Math.PI);
    return Transform.at(bentX, bentY, 0).facing(ahead);
  }

  private double bend(float x, float y) {
    return 20 * StrictMath.sin(y / 75 + x / 190 + phase(1))
        + 5 * StrictMath.sin(y / 21 - x / 70 + phase(2));
  }

  private double phase(int wave) {
    return 2 * Math.PI * dice.roll(-1, wave);
  }

  private Bounds bounds() {
    return new Bounds(
        (float) xs.getMin() - MARGIN,
        (float) ys.getMin() - MARGIN,
        (float) (xs.getMax() - xs.getMin()) + 2 * MARGIN,
        (float) (ys.getMax() - ys.getMin()) + 2 * MARGIN);
  }

  private static double meanAgents(List<Regiment> regiments) {
    return regiments.stream()
        .mapToInt(r -> r.files() * r.ranks() * r.unit().agents())
        .average()
        .getAsDouble();
  }
}

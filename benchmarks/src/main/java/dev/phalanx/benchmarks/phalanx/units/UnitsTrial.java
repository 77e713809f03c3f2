package dev.phalanx.benchmarks.phalanx.units;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.benchmarks.phalanx.data.Health;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.Velocity;
import dev.phalanx.benchmarks.phalanx.data.WorldTrial;
import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.Arrays;

/** A trial on the units of a game, which it knows by their index. */
public abstract class UnitsTrial extends WorldTrial {
  protected static final Template UNIT =
      Template.builder().with(new Health(Inputs.FULL_HEALTH)).with(Extra.class).build();

  protected final long[] units;

  protected UnitsTrial(World.Builder builder, int count) {
    super(builder);
    units = new long[count];
  }

  /** Returns the template of a unit with more parts. */
  protected static Template unitWith(Object... parts) {
    Template.Builder builder = Template.builder().parent(UNIT);
    Arrays.stream(parts).forEach(builder::with);
    return builder.build();
  }

  protected final void spawn(int unit, Template template) {
    units[unit] = world.spawn(template, Position.start(unit), Velocity.start(unit));
  }

  protected final void spawnAll(Template template) {
    for (int i = 0; i < units.length; i++) {
      spawn(i, template);
    }
  }

  protected int kind(long unit) {
    return 0;
  }

  @Override
  public final long digest() {
    return Digest.inOrder(units.length, i -> digest(units[i]));
  }

  private long digest(long unit) {
    Position p = world.get(unit, Position.class);
    Velocity v = world.get(unit, Velocity.class);
    float a = world.get(unit, Extra.class).a();
    return Digest.of(p.x(), p.y(), p.z(), v.x(), v.y(), v.z(), health(unit), a, kind(unit));
  }
}

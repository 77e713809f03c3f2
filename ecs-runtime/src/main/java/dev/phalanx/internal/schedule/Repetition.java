package dev.phalanx.internal.schedule;

import dev.phalanx.World;
import dev.phalanx.internal.method.Clock;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.pace.Pace;
import dev.phalanx.spi.SchemaPlan;

/** Runs a processor, or a group's block, once for each of its intervals that has passed. */
final class Repetition implements Stage {
  private final Services services;
  private final Pace pace;
  private final float seconds;
  private final Stage body;
  private final boolean flushes;

  Repetition(Services services, SchemaPlan.Interval interval, Stage body, boolean flushes) {
    this.services = services;
    this.body = body;
    this.flushes = flushes;
    pace = services.paces().of(interval.owner().javaType());
    seconds = interval.seconds();
  }

  @Override
  public void run(World world) {
    Clock clock = services.clock();
    float outerDelta = clock.delta();
    int runs = pace.isOn() ? pace.runsAfter(outerDelta, seconds) : 0;
    clock.setDelta(seconds);
    try {
      for (int i = 0; i < runs; i++) {
        body.run(world);
      }
    } finally {
      clock.setDelta(outerDelta);
    }
    // What later processors see must not depend on whether this one was due.
    if (flushes && runs == 0) {
      services.changes().flush(world);
    }
  }

  @Override
  public void releaseSpareMemory() {
    body.releaseSpareMemory();
  }
}

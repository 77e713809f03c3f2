package dev.phalanx.battle.rules;

import dev.phalanx.Entities;
import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.battle.data.QuarryView;
import dev.phalanx.battle.data.Shift;
import dev.phalanx.host.Stages;
import dev.phalanx.host.space.MeshTiltRef;
import dev.phalanx.host.space.TransformView;

/** Swings riders and turrets round. Their hosts own their transforms, so they aim by mesh tilt. */
@Processor(group = Stages.Decide.class)
final class Aiming {
  boolean isOn(Shift shift, Tick tick) {
    return shift.isOn(tick);
  }

  @ForEach(parallel = true, chunkFilter = "isOn")
  void aim(TransformView mount, QuarryView quarry, MeshTiltRef tilt) {
    if (quarry.entity() == Entities.NONE) {
      return;
    }
    float forwardX = Headings.forwardX(mount);
    float forwardY = Headings.forwardY(mount);
    float ahead = (quarry.dx() * forwardX + quarry.dy() * forwardY) / quarry.distance();
    float aside = quarry.dy() * forwardX - quarry.dx() * forwardY;
    tilt.setQz(Headings.qz(ahead, aside));
    tilt.setQw(Headings.qw(ahead));
  }
}

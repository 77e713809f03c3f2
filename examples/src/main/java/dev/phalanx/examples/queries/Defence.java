package dev.phalanx.examples.queries;

import dev.phalanx.Entities;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

@Processor
class Defence {
  /** Each tower writes only its own row, so towers can aim in parallel. */
  @ForEach(parallel = true)
  void aim(TowerRef tower, PositionView position, TargetsQuery targets) {
    tower.set(new Tower(Entities.NONE, Float.POSITIVE_INFINITY));
    targets.forEach(
        target -> {
          float dx = target.position().x() - position.x();
          float dy = target.position().y() - position.y();
          float distance = (float) Math.sqrt(dx * dx + dy * dy);
          if (distance < tower.distance()) {
            tower.set(new Tower(target.entity(), distance));
          }
        });
  }

  /** Two towers may hit one raider, so firing is serial. */
  @ForEach
  void fire(TowerView tower, HealthLookup.Writable health) {
    long target = tower.target();
    if (health.has(target)) {
      health.setPoints(target, health.points(target) - 10);
    }
  }
}

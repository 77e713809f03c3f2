package dev.phalanx.examples.deferred;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

@Processor
class Watch {
  @ForEach(none = Recruit.class)
  void stand(GuardRef guard) {
    guard.setWatches(guard.watches() + 1);
  }
}

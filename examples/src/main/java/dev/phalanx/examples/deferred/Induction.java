package dev.phalanx.examples.deferred;

import dev.phalanx.Commands;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;

/** Matches nothing once all are set up. The flush lets a recruit stand watch in its first tick. */
@Processor(before = Watch.class, flushAfter = true)
class Induction {
  @ForEach(all = Recruit.class)
  void assign(@EntityId long entity, GuardRef guard, @Write Posts posts, Commands commands) {
    guard.setPost(posts.take());
    commands.remove(entity, Recruit.class);
  }
}

package dev.phalanx.examples.deferred;

import dev.phalanx.annotations.Subsystem;

/** Hands out posts, which whoever spawns a guard need know nothing about. */
@Subsystem
class Posts {
  // Not private, so that snapshots save it.
  int taken;

  int take() {
    return ++taken;
  }
}

package dev.phalanx.benchmarks.game;

import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Inputs;

/** A unit as a plain object. Each workload adds only the fields that it needs. */
class Unit {
  float x;
  float y;
  float z;
  float vx;
  float vy;
  float vz;
  float health = Inputs.FULL_HEALTH;

  // The eight more floats. Most only take up room, as the rest of a real unit does.
  float a;
  float b;
  float c;
  float d;
  float e;
  float f;
  float g;
  float h;

  Unit(int index) {
    x = Inputs.position(index);
    y = 2 * x;
    z = 3 * x;
    vx = Inputs.velocity(index);
    vy = 2 * vx;
    vz = 3 * vx;
  }

  final void move() {
    x += vx * Inputs.DELTA;
    y += vy * Inputs.DELTA;
    z += vz * Inputs.DELTA;
  }

  int kind() {
    return 0;
  }

  final long digest() {
    return Digest.of(x, y, z, vx, vy, vz, health, a, kind());
  }
}

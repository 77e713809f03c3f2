package dev.phalanx.battle.rules;

import dev.phalanx.host.space.TransformView;

/** Turns about the z axis, as the z and w of a quaternion, with no trigonometry. */
final class Headings {
  private Headings() {}

  static float forwardX(TransformView at) {
    return 1 - 2 * at.qz() * at.qz();
  }

  static float forwardY(TransformView at) {
    return 2 * at.qz() * at.qw();
  }

  /** Returns the z of the turn from the x axis to a direction of length 1. */
  static float qz(float x, float y) {
    return Math.copySign((float) Math.sqrt(Math.max(0, 1 - x) / 2), y);
  }

  /** Returns the w of that turn. */
  static float qw(float x) {
    return (float) Math.sqrt(Math.max(0, 1 + x) / 2);
  }

  /** Returns a vector's length, but never zero, so that it can be divided by. */
  static float length(float x, float y) {
    return (float) Math.sqrt(x * x + y * y + 1e-12f);
  }
}

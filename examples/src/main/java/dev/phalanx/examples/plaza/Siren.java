package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.Signal;

/** Broadcast to everyone; those in earshot flee. */
@Signal
public record Siren(float x, float y) {
  public static final int TICKS_APART = 15;
  public static final float EARSHOT = 14;
  public static final float FRIGHT_SECONDS = 1.5f;

  public boolean reaches(float listenerX, float listenerY) {
    float dx = listenerX - x;
    float dy = listenerY - y;
    return dx * dx + dy * dy < EARSHOT * EARSHOT;
  }
}

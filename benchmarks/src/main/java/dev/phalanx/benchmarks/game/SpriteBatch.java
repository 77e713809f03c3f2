package dev.phalanx.benchmarks.game;

import dev.phalanx.benchmarks.trial.Digest;

/** Stands in for a renderer: it keeps the corner of each sprite, in the order of drawing. */
public final class SpriteBatch {
  private final float[] corners;
  private int used;

  public SpriteBatch(int sprites) {
    corners = new float[2 * sprites];
  }

  public void begin() {
    used = 0;
  }

  public void draw(float x, float y) {
    corners[used++] = x;
    corners[used++] = y;
  }

  public long digest() {
    return Digest.of(corners);
  }
}

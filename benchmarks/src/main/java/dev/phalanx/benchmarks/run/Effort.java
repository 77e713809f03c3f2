package dev.phalanx.benchmarks.run;

import java.util.Locale;

/** How long each case is warmed up and measured. */
public record Effort(int forks, int warmUps, int iterations, int millisEach) {
  public static final Effort SHORT = new Effort(1, 8, 8, 100);
  public static final Effort FULL = new Effort(2, 10, 10, 140);

  /** Returns the effort for a case whose every operation outlasts an iteration. */
  Effort forSlowCase() {
    return new Effort(1, forks - 1, 2 * forks - 1, millisEach);
  }

  /** Returns this in words. */
  public String describe() {
    return String.format(
        Locale.ROOT,
        "%d × (%d warm-up and %d measured iterations of %d ms in a fresh JVM)",
        forks,
        warmUps,
        iterations,
        millisEach);
  }
}

package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.Signal;

/** Sent to those who pass a stall. The curious among them stop to look. */
@Signal
public record Pitch() {
  public static final int TICKS_APART = 20;
  public static final float REACH = 5;
  public static final float LOOK_SECONDS = 6;
}

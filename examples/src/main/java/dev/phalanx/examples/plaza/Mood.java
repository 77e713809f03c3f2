package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.Fragment;

/** What keeps a pedestrian from its route, for how long, and where the danger was. */
@Fragment
public record Mood(Feeling feeling, float secondsLeft, float dangerX, float dangerY) {
  public static final Mood CALM = new Mood(Feeling.CALM, 0, 0, 0);
}

package dev.phalanx.grove.view;

import dev.phalanx.annotations.Subsystem;
import dev.phalanx.grove.data.Picture;
import java.util.ArrayList;
import java.util.List;

/** All that one frame shows, apart from what hosts have put into the backend. */
@Subsystem(presentation = true)
public final class Scene {
  /** A picture that stands at a point on the ground, or is {@code z} above it. */
  public record Figure(Picture picture, float x, float y, float z, float stretch, boolean isHurt) {}

  /** From back to front. */
  public final List<Figure> figures = new ArrayList<>();

  /** The world's time, with the part of a step that has passed. */
  public double time;

  public int hearts;
  public int coins;
  public int wave;
}

package dev.phalanx.grove.data;

/** The size of the playing field. */
public final class Field {
  public static final int WIDTH = 480;
  public static final int HEIGHT = 270;

  private Field() {}
}

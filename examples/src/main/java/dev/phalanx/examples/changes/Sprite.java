package dev.phalanx.examples.changes;

/** An object of the renderer's, outside the world. */
final class Sprite {
  private final String image;

  Sprite(String image) {
    this.image = image;
    System.out.println("  create " + image);
  }

  void moveTo(int x) {
    System.out.println("  move " + image + " to " + x);
  }

  void dispose() {
    System.out.println("  dispose of " + image);
  }
}

package dev.phalanx.grove.data;

/** What the wizard can carry. */
public enum Item {
  POTION(Picture.POTION, "Potion", "restores a heart"),
  SCROLL(Picture.SCROLL, "Scroll", "wounds the slimes nearby");

  public final Picture picture;
  public final String title;
  public final String effect;

  Item(Picture picture, String title, String effect) {
    this.picture = picture;
    this.title = title;
    this.effect = effect;
  }
}

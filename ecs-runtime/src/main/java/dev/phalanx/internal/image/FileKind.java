package dev.phalanx.internal.image;

/**
 * What an image is written as. Each has first bytes of its own, which a text-mode transfer would
 * mangle.
 */
public enum FileKind {
  /** The bytes {@code 89 'P' 'H' 'X' 0D 0A 1A 0A}. */
  SNAPSHOT(0x0A1A0A0D58485089L, "snapshot", "Snapshot"),
  /** The bytes {@code 89 'P' 'H' 'B' 0D 0A 1A 0A}. */
  BUNDLE(0x0A1A0A0D42485089L, "bundle", "EntityBundle");

  final long magic;
  final String typeName;
  private final String noun;

  FileKind(long magic, String noun, String typeName) {
    this.magic = magic;
    this.noun = noun;
    this.typeName = typeName;
  }

  @Override
  public String toString() {
    return noun;
  }
}

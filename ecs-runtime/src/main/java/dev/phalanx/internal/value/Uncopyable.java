package dev.phalanx.internal.value;

/** A value holds a collection that cannot be copied. The message is the reason and a fix. */
final class Uncopyable extends RuntimeException {
  private static final long serialVersionUID = 1;

  Uncopyable(String reason, String fix) {
    super(reason + ". " + fix);
  }
}

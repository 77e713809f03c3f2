package dev.phalanx.battle.cli;

/** A failure that the user can mend, and so needs no stack trace. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(message);
  }

  Refusal(String message, Throwable cause) {
    super(message, cause);
  }
}

package dev.phalanx.debugger.http;

/** A request that cannot be met, with a message for the person at the page. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  final int status;

  public Refusal(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  public static Refusal badRequest(String message) {
    return new Refusal(400, message);
  }
}

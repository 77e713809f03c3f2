package dev.phalanx.debugger.http;

/** A request that cannot be met, with a message for the person at the page. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  final int status;
  final transient Json body;

  public Refusal(int status, String message) {
    super(message, null, false, false);
    this.status = status;
    body = new Json().put("error", message);
  }

  public static Refusal badRequest(String message) {
    return new Refusal(400, message);
  }

  /** Adds something that the page can use all the same. */
  public Refusal with(String name, Json value) {
    body.put(name, value);
    return this;
  }
}

package dev.phalanx.debugger.http;

/** What answers below {@code /api/}. Both methods may throw a {@link Refusal}. */
public interface Endpoints {
  /** Answers a GET, which changes nothing. */
  Json read(String name, Parameters parameters);

  /** Answers a POST. */
  Json act(String name, Parameters parameters);
}

package dev.phalanx.tests.model;

/** What the rules can do, to a world or to the model. */
interface Effects {
  void record(Change change);

  long reserve();

  void send(long entity, Ping ping);

  void broadcast(Ping ping);

  long sendAfter(long entity, Ping ping, double seconds);

  void cancel(long ticket);
}

package dev.phalanx.gameplay.replication;

import dev.phalanx.Entities;

/** A client's copy of one of the server's entities. */
final class Replica {
  final long id;

  /** None until it is spawned. */
  long entity = Entities.NONE;

  /** What the server last sent, whatever the game has done to the entity since. */
  Values values;

  /** The server's time of those values. */
  double time;

  /** How often the entity has been written to on the server's word. */
  int edits;

  Replica(long id, Values values, double time) {
    this.id = id;
    this.values = values;
    this.time = time;
  }
}

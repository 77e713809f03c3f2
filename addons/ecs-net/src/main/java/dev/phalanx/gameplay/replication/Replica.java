package dev.phalanx.gameplay.replication;

/** A client's copy of one of the server's entities. */
final class Replica {
  final long id;
  final long entity;

  /** What the server last sent, whatever the game has done to the entity since. */
  Values values;

  Replica(long id, long entity, Values values) {
    this.id = id;
    this.entity = entity;
    this.values = values;
  }
}

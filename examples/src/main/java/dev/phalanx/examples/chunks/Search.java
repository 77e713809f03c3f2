package dev.phalanx.examples.chunks;

import dev.phalanx.annotations.Subsystem;

/** The stretch of ground to search, and what the search found. */
@Subsystem
class Search {
  float from;
  float to;
  int tested;
  int found;

  void begin(float from, float to) {
    this.from = from;
    this.to = to;
    tested = 0;
    found = 0;
  }
}

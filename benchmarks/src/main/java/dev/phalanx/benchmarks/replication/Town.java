package dev.phalanx.benchmarks.replication;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;

/** A square in which people walk to and fro. */
@Schema
interface Town {
  float SIDE = 1000;

  @Fragment
  record Place(float x, float y) {}

  @Fragment
  record Pace(float x, float y) {}

  @Fragment
  record Looks(int model, short health) {}

  @Processor
  class Walking {
    @ForEach
    void walk(Town_PlaceRef place, Town_PaceRef pace, Tick tick) {
      place.setX(place.x() + pace.x() * tick.delta());
      place.setY(place.y() + pace.y() * tick.delta());
      if (place.x() < 0 || place.x() > SIDE) {
        pace.setX(-pace.x());
      }
      if (place.y() < 0 || place.y() > SIDE) {
        pace.setY(-pace.y());
      }
    }
  }
}

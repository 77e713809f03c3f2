package dev.phalanx.examples.shared;

import dev.phalanx.annotations.SharedFragment;

/** A class is mutable, and shared by the entities that were given the same object. */
@SharedFragment
class Hive {
  int honey;
}

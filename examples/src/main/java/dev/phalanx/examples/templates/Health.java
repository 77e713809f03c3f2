package dev.phalanx.examples.templates;

import dev.phalanx.annotations.Fragment;

/** A class, so that its default is not zero. */
@Fragment
class Health {
  int points = 100;
}

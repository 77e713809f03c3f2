package dev.phalanx.internal.schedule;

import dev.phalanx.World;

/** A part of a schedule that overlaps no other. */
interface Stage {
  void run(World world);

  void releaseSpareMemory();
}

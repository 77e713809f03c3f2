package dev.phalanx.annotations;

/** The parts of a tick, in order. Commands are applied at the end of each. */
public enum Phase {
  PRE_PHYSICS,
  START_PHYSICS,
  DURING_PHYSICS,
  END_PHYSICS,
  POST_PHYSICS,
  FRAME_END
}

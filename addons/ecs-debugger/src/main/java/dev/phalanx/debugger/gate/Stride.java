package dev.phalanx.debugger.gate;

/** How far a paused game may go before it is held again. */
public enum Stride {
  STEP,
  /** One processor or flush, or else the rest of the step. */
  PROCESSOR
}

package dev.phalanx.grove.data;

/** What can be heard. The names are also those of the host layer's assets. */
public enum Noise {
  ZAP,
  POP,
  CHIME,
  OUCH
}

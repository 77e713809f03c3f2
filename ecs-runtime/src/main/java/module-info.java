/** The Phalanx runtime: worlds, and what generated code runs on. */
module dev.phalanx {
  requires transitive dev.phalanx.annotations;
  requires transitive org.jspecify;
  // Used where the runtime image has it.
  requires static jdk.jfr;

  exports dev.phalanx;
  exports dev.phalanx.inspect;
  exports dev.phalanx.spi;
  exports dev.phalanx.spi.launch;
}

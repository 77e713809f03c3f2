/** The Phalanx runtime: worlds, and what generated code runs on. */
@SuppressWarnings("requires-automatic") // fastutil only names its module.
module dev.phalanx {
  requires transitive dev.phalanx.annotations;
  requires transitive org.jspecify;
  // Only to compile: the jar holds its own relocated copy.
  requires static it.unimi.dsi.fastutil.core;
  // Used where the runtime image has it.
  requires static jdk.jfr;

  exports dev.phalanx;
  exports dev.phalanx.inspect;
  exports dev.phalanx.spi;
  exports dev.phalanx.spi.launch;
}

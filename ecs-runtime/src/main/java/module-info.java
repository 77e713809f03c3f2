/** The Phalanx runtime: worlds, and what generated code runs on. */
@SuppressWarnings("requires-automatic") // fastutil only names its module.
module dev.phalanx {
  requires transitive dev.phalanx.annotations;
  requires transitive org.jspecify;
  requires it.unimi.dsi.fastutil;

  exports dev.phalanx;
  exports dev.phalanx.spi;
  exports dev.phalanx.spi.launch;
}

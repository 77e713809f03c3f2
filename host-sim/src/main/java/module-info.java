/** The host layer. The battle is in this module too, but is a program and not API. */
@SuppressWarnings("requires-automatic") // fastutil only names its module.
module dev.phalanx.host {
  requires transitive dev.phalanx;
  // Only to compile: the jar holds its own relocated copy.
  requires static it.unimi.dsi.fastutil.core;
  // Only the battle uses these.
  requires static dev.phalanx.debugger;
  requires static dev.phalanx.gameplay;
  requires static info.picocli;
  requires static java.desktop;

  exports dev.phalanx.host;
  exports dev.phalanx.host.backend;
  exports dev.phalanx.host.config;
  exports dev.phalanx.host.entity;
  exports dev.phalanx.host.space;
}

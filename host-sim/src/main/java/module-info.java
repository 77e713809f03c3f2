/** The host layer. The battle is in this module too, but is a program and not API. */
module dev.phalanx.host {
  requires transitive dev.phalanx;
  // Only the battle uses these.
  requires static com.fasterxml.jackson.core;
  requires static dev.phalanx.debugger;
  requires static dev.phalanx.gameplay;
  requires static dev.phalanx.net;
  requires static info.picocli;
  requires static java.desktop;

  exports dev.phalanx.host;
  exports dev.phalanx.host.backend;
  exports dev.phalanx.host.config;
  exports dev.phalanx.host.entity;
  exports dev.phalanx.host.space;

  // Not API. A game's generated schema names the declarations in these.
  exports dev.phalanx.host.internal.frame;
  exports dev.phalanx.host.internal.ops;
  exports dev.phalanx.host.internal.pool;
  exports dev.phalanx.host.internal.state;
}

/** A live inspector for a Phalanx world, in the browser. */
module dev.phalanx.debugger {
  requires transitive dev.phalanx;
  requires com.fasterxml.jackson.core;
  requires jdk.httpserver;

  exports dev.phalanx.debugger;
}

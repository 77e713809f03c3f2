package dev.phalanx.battle.cli;

import dev.phalanx.World;
import dev.phalanx.debugger.Debugger;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that attach a debugger to the battle. */
final class DebugOptions {
  static final int MAX_PORT = 65_535;

  @Option(
      names = "--debug",
      arity = "0..1",
      paramLabel = "PORT",
      fallbackValue = "" + Debugger.DEFAULT_PORT,
      description = "Inspect it in a browser (default port: " + Debugger.DEFAULT_PORT + ").")
  @Nullable Integer port;

  @Option(names = "--edit", description = "Let the debugger change fields.")
  boolean editable;

  boolean isOn() {
    return port != null;
  }

  /** Starts a debugger if one was asked for. It closes with the world. */
  void attach(World world, boolean paused, PrintWriter messages) {
    if (port == null) {
      return;
    }
    try {
      Debugger debugger =
          Debugger.builder(world).port(port).editable(editable).paused(paused).start();
      messages.println(
          "Debugger: " + debugger.uri() + (paused ? " (paused: press Resume there)" : ""));
      messages.flush();
    } catch (UncheckedIOException e) {
      throw new Refusal("--debug: " + e.getMessage(), e);
    }
  }
}

package dev.phalanx.debugger;

import static java.util.Objects.requireNonNull;

import dev.phalanx.World;
import dev.phalanx.debugger.api.Api;
import dev.phalanx.debugger.http.Server;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.StepListener;
import dev.phalanx.inspect.StepTracer;
import java.io.UncheckedIOException;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * Serves a page, to this machine only, that shows a world as it runs.
 *
 * <p>The page's questions are answered at the start of each {@code tick} or {@code advance}, on the
 * thread that calls it, and a pause holds that thread there. Closing the world closes its debugger.
 */
public final class Debugger implements AutoCloseable {
  /** The port that is used unless another is given. */
  public static final int DEFAULT_PORT = 7425;

  private final Api api;
  private final Server server;
  private final Inspector inspector;
  private final StepListener watch;

  private Debugger(Builder choices) {
    inspector = choices.world.inspect();
    api = new Api(choices.world, choices.editable, choices.paused, choices.rewindBytes);
    server = new Server(choices.port, api);
    watch =
        new StepListener() {
          @Override
          public void beforeStep() {
            api.beforeStep();
          }

          @Override
          public @Nullable StepTracer tracer() {
            return api.tracer();
          }

          @Override
          public void closed() {
            stop();
          }
        };
    try {
      inspector.watch(watch);
    } catch (RuntimeException closedWorld) {
      server.close();
      throw closedWorld;
    }
  }

  /**
   * Starts a read-only debugger on the default port, and prints its address to standard error.
   *
   * @throws UncheckedIOException if the port is taken
   */
  public static Debugger start(World world) {
    Debugger debugger = builder(world).start();
    System.err.println("Phalanx debugger: " + debugger.uri());
    return debugger;
  }

  /** Returns a builder, for another port, editing, rewinding or a paused start. */
  public static Builder builder(World world) {
    return new Builder(requireNonNull(world, "world is null"));
  }

  /** Returns the page's address. */
  public URI uri() {
    return server.uri();
  }

  /**
   * Answers the questions that are waiting, and never waits for more. A game calls it between ticks
   * while it is not ticking, as in a menu, to keep the page live.
   */
  public void serve() {
    api.answerWaiting();
  }

  /** Frees the port and lets a paused game go on. Any thread may call it, and more than once. */
  @Override
  public void close() {
    inspector.unwatch(watch);
    stop();
  }

  private void stop() {
    api.close();
    server.close();
  }

  /** The choices for a debugger. */
  public static final class Builder {
    private static final int MAX_PORT = 65_535;

    private final World world;
    private int port = DEFAULT_PORT;
    private boolean editable;
    private boolean paused;
    private long rewindBytes;

    private Builder(World world) {
      this.world = world;
    }

    /** Sets the port; 0 takes any that is free. */
    public Builder port(int port) {
      if (port < 0 || port > MAX_PORT) {
        throw new IllegalArgumentException(
            "The port is " + port + ". Give 1 to " + MAX_PORT + ", or 0 for any free port.");
      }
      this.port = port;
      return this;
    }

    /** Sets whether the page may change fields. By default it may not. */
    public Builder editable(boolean editable) {
      this.editable = editable;
      return this;
    }

    /** Sets whether the game waits before its next step until the page lets it go on. */
    public Builder paused(boolean paused) {
      this.paused = paused;
      return this;
    }

    /**
     * Keeps the past from the next step on, within this much memory, so that the page can go back
     * to it. Steps are slower meanwhile. Without this, the page's Record button starts it.
     */
    public Builder rewind(long maxBytes) {
      if (maxBytes <= 0) {
        throw new IllegalArgumentException(
            "The budget is " + maxBytes + " bytes. Give one above zero, such as 256L << 20.");
      }
      rewindBytes = maxBytes;
      return this;
    }

    /**
     * Starts the debugger, and prints nothing. Its threads do not keep the JVM alive.
     *
     * @throws UncheckedIOException if the port is taken
     */
    public Debugger start() {
      return new Debugger(this);
    }
  }
}

package dev.phalanx.benchmarks.battle;

import dev.phalanx.benchmarks.trial.Trial;
import dev.phalanx.debugger.Debugger;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The battle on two threads with a debugger attached, and perhaps a client in place of its page.
 */
public final class InspectedBattleTrial implements Trial {
  private static final int POLL_MILLIS = 500;

  /** The dearest view: the map, coloured, with an entity chosen. */
  private static final String VIEW = "api/map?x=Transform:x&y=Transform:y&colour=Army:name&id=1v1";

  private final BattleTrial battle;
  private final Debugger debugger;
  private final ScheduledExecutorService page = Executors.newSingleThreadScheduledExecutor();
  private final @Nullable Future<?> polling;

  public InspectedBattleTrial(int agents, boolean pageIsOpen) {
    battle = new BattleTrial(agents, 2);
    debugger = Debugger.builder(battle.world()).port(0).start();
    URI view = debugger.uri().resolve(VIEW);
    polling =
        pageIsOpen
            ? page.scheduleWithFixedDelay(() -> poll(view), 0, POLL_MILLIS, TimeUnit.MILLISECONDS)
            : null;
  }

  @Override
  public void rewind() {
    battle.rewind();
  }

  @Override
  public void run() {
    battle.run();
  }

  @Override
  public long digest() {
    return battle.digest();
  }

  @Override
  public void close() {
    boolean failed = polling != null && polling.isDone();
    page.shutdownNow();
    battle.close();
    if (failed) {
      throw new IllegalStateException("Polling " + VIEW + " failed, so no page was measured.");
    }
  }

  private static void poll(URI view) {
    try {
      HttpURLConnection request = (HttpURLConnection) view.toURL().openConnection();
      // The battle stands still between iterations, and the page then asks again.
      if (request.getResponseCode() != HttpURLConnection.HTTP_UNAVAILABLE) {
        try (InputStream answer = request.getInputStream()) {
          answer.transferTo(OutputStream.nullOutputStream());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

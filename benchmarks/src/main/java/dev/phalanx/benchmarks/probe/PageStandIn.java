package dev.phalanx.benchmarks.probe;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Asks a debugger for a view as often as its page does. */
final class PageStandIn implements AutoCloseable {
  private static final int POLL_MILLIS = 500;

  private final ScheduledExecutorService client = Executors.newSingleThreadScheduledExecutor();
  private final URI view;
  private final Future<?> polling;
  private volatile boolean hasAnswer;

  PageStandIn(URI view) {
    this.view = view;
    polling = client.scheduleWithFixedDelay(this::poll, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** Steps the game, which answers only between steps, until the view has come once. */
  void awaitAnswer(Runnable step) {
    while (!hasAnswer) {
      checkPolling();
      step.run();
    }
  }

  /** Throws if a request has failed. */
  @Override
  public void close() {
    try {
      checkPolling();
    } finally {
      client.shutdownNow();
    }
  }

  private void checkPolling() {
    if (polling.isDone()) {
      try {
        polling.get();
      } catch (ExecutionException | InterruptedException e) {
        throw new IllegalStateException("Polling " + view + " failed, so no page was measured.", e);
      }
    }
  }

  private void poll() {
    try (InputStream answer = view.toURL().openStream()) {
      answer.transferTo(OutputStream.nullOutputStream());
      hasAnswer = true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.phalanx.internal.image;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/**
 * Does file work on a thread of its own. An interrupt closes any channel that its thread is using,
 * even the one that holds a whole zip file system open, and clearing the flag first would not stop
 * one that comes later.
 */
final class Uninterrupted {
  interface Work<T> {
    T run() throws IOException;
  }

  private Uninterrupted() {}

  /** Waits for the work however often the caller is interrupted, and leaves the interrupt set. */
  static <T> T call(Work<T> work) throws IOException {
    FutureTask<T> task = new FutureTask<>(work::run);
    Thread thread = new Thread(task, "phalanx-file");
    thread.start();
    boolean isInterrupted = false;
    try {
      while (true) {
        try {
          thread.join();
          return task.get();
        } catch (InterruptedException e) {
          isInterrupted = true;
        }
      }
    } catch (ExecutionException e) {
      Throwable failure = withCallersFrames(requireNonNull(e.getCause()));
      if (failure instanceof IOException checked) {
        throw checked;
      }
      if (failure instanceof RuntimeException unchecked) {
        throw unchecked;
      }
      throw (Error) failure;
    } finally {
      if (isInterrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static Throwable withCallersFrames(Throwable failure) {
    failure.setStackTrace(
        Stream.of(failure, new Throwable())
            .flatMap(part -> Arrays.stream(part.getStackTrace()))
            .toArray(StackTraceElement[]::new));
    return failure;
  }
}

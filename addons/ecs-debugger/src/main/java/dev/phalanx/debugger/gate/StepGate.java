package dev.phalanx.debugger.gate;

import dev.phalanx.inspect.Inspector;
import java.util.ArrayDeque;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Where the ticking thread stops, to answer questions or because of a pause. */
public final class StepGate {
  private static final long PATIENCE_SECONDS = 2;
  private static final long PAGE_GONE_NANOS = TimeUnit.SECONDS.toNanos(5);

  private final Inspector inspector;

  // Guarded by this.
  private final ArrayDeque<FutureTask<?>> questions = new ArrayDeque<>();
  private boolean isPaused;
  private boolean isClosed;
  private final ArrayDeque<Stride> allowed = new ArrayDeque<>();
  private boolean turnedTimingOn;
  private long lastAsked;

  // Only the ticking thread uses it.
  private @Nullable Stride taken;

  // False while no page is open, and then a step reads nothing else.
  private volatile boolean needsAttention;

  public StepGate(Inspector inspector, boolean paused) {
    this.inspector = inspector;
    isPaused = paused;
    needsAttention = paused;
  }

  /**
   * Has the ticking thread work out an answer.
   *
   * @throws TimeoutException if it did not come by in time. The question is then never run
   */
  public <T> T ask(Callable<T> question)
      throws ExecutionException, InterruptedException, TimeoutException {
    FutureTask<T> task = new FutureTask<>(question);
    enqueue(task);
    try {
      return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      if (withdraw(task)) {
        throw e;
      }
      return task.get();
    }
  }

  public synchronized boolean isPaused() {
    return isPaused;
  }

  public synchronized void setPaused(boolean paused) {
    isPaused = paused;
    allowed.clear();
    needsAttention = true;
    notifyAll();
  }

  /** Lets a paused game go a little further, and pauses one that is running. */
  public synchronized void allow(Stride stride) {
    if (isPaused) {
      allowed.add(stride);
      notifyAll();
    } else {
      setPaused(true);
    }
  }

  public boolean needsAttention() {
    return needsAttention;
  }

  /** Answers questions until the game may go on. Returns how far, or null if it is not paused. */
  public @Nullable Stride hold() {
    answerWaiting();
    for (Runnable question = nextWhilePaused(); question != null; question = nextWhilePaused()) {
      question.run();
    }
    return taken;
  }

  /** Takes only as many as wait now, so that no client can keep the game from its step. */
  public void answerWaiting() {
    for (int left = waiting(); left > 0; left--) {
      Runnable question = next();
      if (question != null) {
        question.run();
      }
    }
  }

  public synchronized void close() {
    isClosed = true;
    questions.forEach(question -> question.cancel(false));
    questions.clear();
    allowed.clear();
    restoreTiming();
    notifyAll();
  }

  private synchronized void enqueue(FutureTask<?> task) {
    if (isClosed) {
      task.cancel(false);
      return;
    }
    if (!inspector.isTiming()) {
      inspector.setTiming(true);
      turnedTimingOn = true;
    }
    lastAsked = System.nanoTime();
    questions.add(task);
    needsAttention = true;
    notifyAll();
  }

  private synchronized boolean withdraw(FutureTask<?> task) {
    return questions.remove(task);
  }

  private synchronized int waiting() {
    return questions.size();
  }

  private synchronized @Nullable Runnable next() {
    return questions.poll();
  }

  /** Waits for a question, and returns null when the game may go on. */
  private synchronized @Nullable Runnable nextWhilePaused() {
    while (isPaused && allowed.isEmpty() && !isClosed) {
      if (!questions.isEmpty()) {
        return questions.poll();
      }
      try {
        wait();
      } catch (InterruptedException e) {
        // Whoever interrupts the game wants it to move on.
        Thread.currentThread().interrupt();
        isPaused = false;
      }
    }
    taken = allowed.poll();
    if (System.nanoTime() - lastAsked > PAGE_GONE_NANOS && !isPaused) {
      restoreTiming();
    }
    needsAttention = isPaused || turnedTimingOn || !questions.isEmpty();
    return null;
  }

  private void restoreTiming() {
    if (turnedTimingOn) {
      inspector.setTiming(false);
      turnedTimingOn = false;
    }
  }
}

package dev.phalanx.internal.exec;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The daemon threads of a world that was given no executor. */
final class OwnPool implements Executor {
  private final List<Thread> threads = new CopyOnWriteArrayList<>();
  private final ExecutorService pool;

  OwnPool(int size) {
    pool = Executors.newFixedThreadPool(size, this::newThread);
  }

  @Override
  public void execute(Runnable task) {
    pool.execute(task);
  }

  void close() {
    pool.shutdown();
    boolean interrupted = false;
    for (Thread thread : threads) {
      while (thread.isAlive()) {
        try {
          thread.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private Thread newThread(Runnable task) {
    Thread thread = new Thread(task, "phalanx-worker-" + (threads.size() + 1));
    thread.setDaemon(true);
    threads.add(thread);
    return thread;
  }
}

package dev.phalanx.internal.exec;

/** Numbered pieces of work. */
@FunctionalInterface
public interface Task {
  void run(int index) throws Throwable;
}

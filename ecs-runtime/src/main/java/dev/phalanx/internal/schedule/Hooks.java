package dev.phalanx.internal.schedule;

import dev.phalanx.internal.change.Callbacks;
import java.util.Arrays;
import java.util.stream.Stream;

/** The code to call at one point of a tick, in the order in which it was added. */
final class Hooks {
  private static final class Hook {
    final Runnable code;
    boolean isRemoved;

    Hook(Runnable code) {
      this.code = code;
    }
  }

  private final String role;

  // Replaced on change, so that a hook may add or remove hooks.
  private Hook[] hooks = {};

  Hooks(String role) {
    this.role = role;
  }

  /** Adds a hook, and returns what removes it. */
  Runnable add(Runnable code) {
    Hook hook = new Hook(code);
    hooks = Stream.concat(Arrays.stream(hooks), Stream.of(hook)).toArray(Hook[]::new);
    return () -> {
      hook.isRemoved = true;
      hooks = Arrays.stream(hooks).filter(other -> !other.isRemoved).toArray(Hook[]::new);
    };
  }

  void call() {
    for (Hook hook : hooks) {
      try {
        if (!hook.isRemoved) {
          hook.code.run();
        }
      } catch (Throwable e) {
        throw Callbacks.failure(hook.code, role, e);
      }
    }
  }
}

package dev.phalanx.internal.change;

import dev.phalanx.ProcessorException;
import dev.phalanx.internal.names.SourceName;

/** Reports what a listener, hook or deferred command threw. */
public final class Callbacks {
  private Callbacks() {}

  /** Wraps a failure, unless it already names an observer that the callback set off. */
  public static ProcessorException failure(Object callback, String role, Throwable cause) {
    if (cause instanceof ProcessorException named) {
      return named;
    }
    // A lambda's own name is noise; the class that it was written in is the clue.
    String owner = SourceName.binary(callback.getClass()).replaceFirst("\\$\\$Lambda.*", "");
    return new ProcessorException(owner, "<" + role + ">", cause);
  }
}

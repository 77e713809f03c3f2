package dev.phalanx.internal.method;

import dev.phalanx.ProcessorException;

/** Carries a failure that already names its method past the runner that would name it again. */
final class NamedFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final ProcessorException named;

  NamedFailure(ProcessorException named) {
    super(null, null, true, false);
    this.named = named;
  }

  /** Returns the failure, with those of the units that ran beside it. */
  ProcessorException unwrap() {
    for (Throwable other : getSuppressed()) {
      named.addSuppressed(other instanceof NamedFailure carried ? carried.named : other);
    }
    return named;
  }
}

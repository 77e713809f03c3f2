package dev.phalanx;

/**
 * User code threw while the world was running it: a processor, an observer, a listener, a hook or a
 * deferred command. What was written stays, the commands recorded up to then have been applied, no
 * signal is lost, and the world can tick again. Later failures are suppressed by this one.
 */
public final class ProcessorException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String processor;
  private final String method;

  /** Wraps what a method threw. */
  public ProcessorException(String processor, String method, Throwable cause) {
    super(processor + "." + method + " threw " + cause, cause);
    this.processor = processor;
    this.method = method;
  }

  /**
   * Returns the qualified name of the processor, or of the class of the listener, hook or command.
   */
  public String processor() {
    return processor;
  }

  /** Returns the name of the method that threw. */
  public String method() {
    return method;
  }
}

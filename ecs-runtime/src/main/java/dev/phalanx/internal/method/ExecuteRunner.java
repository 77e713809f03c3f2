package dev.phalanx.internal.method;

/** Runs an {@code @Execute} method. */
final class ExecuteRunner extends Runner {
  ExecuteRunner(BoundMethod method) {
    super(method);
  }

  @Override
  void runUnnamed() throws Throwable {
    binding.begin();
    step.runOnce(binding.units.beginOnly());
  }
}

package dev.phalanx.benchmarks.components;

import dev.phalanx.benchmarks.trial.Inputs;
import java.util.List;

/** A component with no data, which only tells archetypes apart. */
public abstract class Mark extends PeerComponent {
  /** Returns one of each. A component with no data may be shared between entities. */
  public static List<Mark> six() {
    return List.of(new A(), new B(), new C(), new D(), new E(), new F());
  }

  /** Returns the marks of an entity in the fragmented workload. */
  public static List<Mark> of(int index) {
    return Inputs.marks(index, six());
  }

  public static final class A extends Mark {}

  public static final class B extends Mark {}

  public static final class C extends Mark {}

  public static final class D extends Mark {}

  public static final class E extends Mark {}

  public static final class F extends Mark {}
}

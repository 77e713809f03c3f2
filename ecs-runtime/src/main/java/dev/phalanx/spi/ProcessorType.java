package dev.phalanx.spi;

import dev.phalanx.annotations.Mode;
import java.util.List;
import java.util.Set;

/**
 * Describes a processor. A descriptor overrides only what differs from the annotation's defaults.
 */
public abstract non-sealed class ProcessorType extends StatefulType {
  private final List<ProcessorMethod> methods;

  /** Describes a processor whose methods are given in source order. */
  protected ProcessorType(
      Class<?> javaType,
      String packageName,
      String name,
      long fingerprint,
      ProcessorMethod... methods) {
    super(javaType, packageName, name, fingerprint);
    this.methods = List.of(methods);
  }

  /** Returns the methods in source order. */
  public final List<ProcessorMethod> methods() {
    return methods;
  }

  /** Returns the loop around the method at this index of {@link #methods}. */
  public abstract Step bind(int method, Object processor, MethodWiring wiring);

  /** Returns its group, or {@code void.class}. */
  public Class<?> group() {
    return void.class;
  }

  /** Returns the spatial queries that its methods search. */
  public List<Space> spaces() {
    return List.of();
  }

  /** Returns the {@code modes} element. */
  public Set<Mode> modes() {
    return Set.of(Mode.values());
  }

  /** Returns the {@code mainThread} element. */
  public boolean isMainThread() {
    return false;
  }

  /** Returns the {@code flushAfter} element. */
  public boolean flushesAfter() {
    return false;
  }
}

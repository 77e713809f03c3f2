package dev.phalanx.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes what each world has one object of: a processor or a subsystem. */
public abstract sealed class StatefulType extends Declaration permits ProcessorType, SubsystemType {
  StatefulType(Class<?> javaType, String packageName, String name, long fingerprint) {
    super(javaType, packageName, name, fingerprint);
  }

  /** Returns a new instance, or null if there is no usable no-argument constructor. */
  public @Nullable Object newInstance() throws Exception {
    return null;
  }

  /** Returns what snapshots do with its fields. */
  public State state() {
    return State.of();
  }

  @Override
  public final List<Field> fields() {
    return state().fields();
  }

  /** Returns the values of the {@link #fields}, with null for a component of a null record. */
  public @Nullable Object[] readState(Object instance) {
    return new Object[0];
  }

  /** Assigns values like those of {@link #readState}. A record may be {@link State#REBUILD}. */
  public void writeState(Object instance, @Nullable Object[] values) {}
}

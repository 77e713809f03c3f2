package dev.phalanx.spi;

import dev.phalanx.internal.value.Layouts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes a fragment, tag, shared fragment, chunk fragment or signal. */
public abstract non-sealed class DataType extends Declaration {
  private final Kind kind;
  private final List<Field> fields;

  @SuppressWarnings("unused") // It lasts only as long as it is held.
  private final Object registration;

  /** Describes a type whose flattened fields are given in declaration order. */
  @SuppressWarnings("this-escape") // A lookup waits until the descriptor is initialised.
  protected DataType(
      Class<?> javaType,
      String packageName,
      String name,
      long fingerprint,
      Kind kind,
      Field... fields) {
    super(javaType, packageName, name, fingerprint);
    this.kind = kind;
    this.fields = List.of(fields);
    registration =
        Layouts.register(javaType, kind == Kind.FRAGMENT ? new FragmentLayout(this) : null);
  }

  /** Returns where values are kept. */
  public final Kind kind() {
    return kind;
  }

  @Override
  public final List<Field> fields() {
    return fields;
  }

  /** Returns whether entities gain and lose it without moving. */
  public boolean isSparse() {
    return kind == Kind.SPARSE_TAG;
  }

  /** Returns whether it is a tag that hides its entities from the filters that do not name it. */
  public boolean disables() {
    return false;
  }

  /** Returns whether the class is a record in the source. */
  public final boolean isRecord() {
    // Unlike Class.isRecord, this survives D8 and shrinkers.
    return Record.class.isAssignableFrom(javaType());
  }

  /**
   * Returns zeroed arrays for this many rows. Every kind but the tags has them: shared fragments,
   * chunk fragments and signals pass through a column to be hashed and saved.
   */
  public FieldColumn newColumn(int capacity) {
    throw new UnsupportedOperationException(this + " has no data");
  }

  /**
   * Returns an array with one empty slot. A fragment's is of its own column class, so that a lookup
   * casts the array once and not each element.
   */
  public FieldColumn[] newColumnTable() {
    return new FieldColumn[1];
  }

  /** Returns a class's {@code new} instance. Null for a record, or without such a constructor. */
  public @Nullable Object newInstance() {
    return null;
  }

  /**
   * Passes each nested record of a value to {@link Field#present}, so that a write cannot fail
   * halfway.
   */
  public void check(Object value) {}

  /**
   * Returns a value that later changes to the argument do not reach: a shallow copy of a class
   * fragment.
   */
  public Object copy(Object value) {
    return value;
  }

  /** Copies a value that has inline or final fields, by storing it and reading it back. */
  protected final Object throughColumn(Object value) {
    check(value);
    FieldColumn column = newColumn(1);
    column.write(0, value);
    return column.read(0);
  }
}

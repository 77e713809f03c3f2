package dev.phalanx.internal.inspect;

import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.TypeInfo;
import dev.phalanx.internal.names.SourceName;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.DataType;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A data type, as its descriptor tells it. */
public final class InspectedType implements TypeInfo {
  final StoredType type;

  private final DataType descriptor;
  private final Map<String, InspectedField> fields = new LinkedHashMap<>();

  InspectedType(StoredType type) {
    this.type = type;
    descriptor = type.descriptor;
    for (Field field : descriptor.fields()) {
      fields.put(field.name(), new InspectedField(type, field, fields.size()));
    }
  }

  @Override
  public String name() {
    return descriptor.name();
  }

  @Override
  public String simpleName() {
    return SourceName.simple(javaType());
  }

  @Override
  public Class<?> javaType() {
    return descriptor.javaType();
  }

  @Override
  public Kind kind() {
    return switch (descriptor.kind()) {
      case FRAGMENT -> Kind.FRAGMENT;
      case TAG -> Kind.TAG;
      case SPARSE_TAG -> Kind.SPARSE_TAG;
      case CONSTANT_SHARED -> Kind.CONSTANT_SHARED;
      case MUTABLE_SHARED -> Kind.MUTABLE_SHARED;
      case CHUNK -> Kind.CHUNK;
      case SIGNAL -> Kind.SIGNAL;
      case STATE -> throw new AssertionError("Only snapshots have this kind.");
    };
  }

  @Override
  public boolean isSparse() {
    return type.isSparse;
  }

  @Override
  public boolean disables() {
    return descriptor.disables();
  }

  @Override
  public boolean isPresentation() {
    return descriptor.isPresentation();
  }

  @Override
  public List<String> formerNames() {
    return descriptor.formerNames();
  }

  @Override
  public List<FieldInfo> fields() {
    return List.copyOf(fields.values());
  }

  @Override
  public Object create(Map<String, ? extends @Nullable Object> values) {
    if (type.isTag()) {
      throw new IllegalArgumentException(
          this + " is a tag and has no values. Use its class as the part.");
    }
    FieldColumn column = descriptor.newColumn(1);
    column.reset(0, 1);
    values.forEach(
        (name, value) -> {
          InspectedField field = fields.get(name);
          if (field == null) {
            throw new IllegalArgumentException(
                this + " has no field \"" + name + "\". It has " + fields.keySet() + ".");
          }
          if (!field.accepts(value)) {
            throw new IllegalArgumentException(
                this
                    + "."
                    + name
                    + " was given "
                    + (value == null ? "null" : "a " + SourceName.simple(value.getClass()))
                    + ". Give it a "
                    + field.typeName()
                    + ".");
          }
          field.write(column, 0, value);
        });
    Object created = column.read(0);
    if (created == null) {
      throw new IllegalArgumentException(
          this + " cannot be built field by field. Give an instance as its \"value\".");
    }
    return created;
  }

  @Override
  public Map<String, @Nullable Object> valuesOf(Object value) {
    if (!javaType().isInstance(value)) {
      throw new IllegalArgumentException(
          value + " is not a " + this + ". Ask the TypeInfo of its own class.");
    }
    if (type.isTag()) {
      return new LinkedHashMap<>();
    }
    descriptor.check(value);
    FieldColumn column = descriptor.newColumn(1);
    column.write(0, value);
    return valuesAt(column, 0);
  }

  int fieldCount() {
    return fields.size();
  }

  Map<String, @Nullable Object> valuesAt(FieldColumn column, int row) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    fields.forEach((name, field) -> values.put(name, field.read(column, row)));
    return values;
  }

  @Override
  public String toString() {
    return descriptor.toString();
  }
}

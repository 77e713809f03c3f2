package dev.phalanx.debugger.api;

import dev.phalanx.World;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.debugger.http.Parameters;
import dev.phalanx.debugger.http.Refusal;
import dev.phalanx.inspect.TypeInfo;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes one field through {@code world.set}, and leaves the others as they are now. */
final class Edits {
  private Edits() {}

  /** The other kinds are changed in place, which no public call offers. */
  static boolean canSet(TypeInfo type) {
    return type.kind() == TypeInfo.Kind.FRAGMENT || type.kind() == TypeInfo.Kind.CONSTANT_SHARED;
  }

  static Json apply(World world, Names names, Parameters parameters) {
    long entity = Values.entity(parameters.text("id"));
    Names.FieldOf target = names.field(parameters.text("field"));
    TypeInfo type = target.type();
    if (!canSet(type)) {
      throw Refusal.badRequest(
          type + " cannot be edited. Only fragments and shared fragments that are records can.");
    }
    Object parsed = Values.parse(target.field(), parameters.text("value"));
    try {
      Map<String, @Nullable Object> values =
          new HashMap<>(world.inspect().valuesOf(entity, type.javaType()));
      values.put(target.field().name(), parsed);
      world.set(entity, type.create(values));
    } catch (RuntimeException e) {
      // The entity has gone or lost the type, or the type's constructor refuses the value.
      throw Refusal.badRequest(Objects.requireNonNullElse(e.getMessage(), e.toString()));
    }
    return new Json();
  }
}

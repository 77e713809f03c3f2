package dev.phalanx.inspect;

import dev.phalanx.internal.inspect.WorldInspector;
import java.util.List;

/** A read-only description of a world, for tools such as config loaders and debuggers. */
public sealed interface Inspector permits WorldInspector {
  /** Returns the schema's qualified name. */
  String schemaName();

  /** Returns the fragments, tags, shared fragments, chunk fragments and signals, in name order. */
  List<TypeInfo> types();

  /** Returns a declared type, or throws. */
  TypeInfo type(Class<?> javaType);
}

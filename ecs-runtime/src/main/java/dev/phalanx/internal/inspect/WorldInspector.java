package dev.phalanx.internal.inspect;

import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.TypeInfo;
import dev.phalanx.internal.storage.Types;
import java.util.List;

/** One world's description. */
public final class WorldInspector implements Inspector {
  private final String schemaName;
  private final Types stored;
  private final List<TypeInfo> types;

  public WorldInspector(String schemaName, Types stored) {
    this.schemaName = schemaName;
    this.stored = stored;
    types = stored.all().stream().<TypeInfo>map(InspectedType::new).toList();
  }

  @Override
  public String schemaName() {
    return schemaName;
  }

  @Override
  public List<TypeInfo> types() {
    return types;
  }

  @Override
  public TypeInfo type(Class<?> javaType) {
    return types.get(stored.declared(javaType).id);
  }
}

package dev.phalanx.internal.inspect;

import static dev.phalanx.internal.collect.Lists.toImmutableList;
import static java.util.Objects.requireNonNull;

import dev.phalanx.inspect.ArchetypeInfo;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.GraphInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.NumberReceiver;
import dev.phalanx.inspect.QueryInfo;
import dev.phalanx.inspect.StepListener;
import dev.phalanx.inspect.Timings;
import dev.phalanx.inspect.TypeInfo;
import dev.phalanx.internal.access.Misuse;
import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.names.SourceName;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.ProcessorType;
import dev.phalanx.spi.SchemaPlan;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One world's description. */
public final class WorldInspector implements Inspector {
  private final SchemaPlan plan;
  private final Services services;
  private final Storage storage;
  private final List<Binding> bindings;
  private final StepListeners listeners;

  private final List<InspectedType> types;
  private final Map<StoredType, StillBounds> stillBounds = new HashMap<>();
  private @Nullable List<GraphInfo> graphs;
  private @Nullable NumberScan idleScan;

  public WorldInspector(
      SchemaPlan plan, Services services, List<Binding> bindings, StepListeners listeners) {

    this.plan = plan;
    this.services = services;
    this.bindings = bindings;
    this.listeners = listeners;
    storage = services.storage();
    types = storage.types.all().stream().map(InspectedType::new).collect(toImmutableList());
  }

  @Override
  public String schemaName() {
    return plan.name();
  }

  @Override
  public List<TypeInfo> types() {
    return Collections.unmodifiableList(types);
  }

  @Override
  public TypeInfo type(Class<?> javaType) {
    return types.get(storage.types.declared(javaType).id);
  }

  @Override
  public synchronized List<GraphInfo> graphs() {
    if (graphs == null) {
      graphs =
          plan.sequences().stream()
              .map(sequence -> Descriptions.of(sequence, bindings, services))
              .collect(toImmutableList());
    }
    return graphs;
  }

  @Override
  public String nameOf(Class<?> javaType) {
    return SourceName.binary(javaType).replace('$', '.');
  }

  @Override
  public List<ArchetypeInfo> archetypes() {
    storage.guard.checkAccess("inspect().archetypes");
    List<ArchetypeInfo> all = new ArrayList<>();
    for (Archetype at = storage.archetypes.first(); at != null; at = at.next()) {
      all.add(Descriptions.of(at));
    }
    return Collections.unmodifiableList(all);
  }

  @Override
  public long[] entitiesOf(long archetypeKey) {
    storage.guard.checkAccess("inspect().entitiesOf");
    Archetype at = storage.archetypes.first();
    while (at != null && Descriptions.keyOf(at) != archetypeKey) {
      at = at.next();
    }
    return at == null
        ? new long[0]
        : IntStream.range(0, at.size()).mapToLong(at::entityAt).toArray();
  }

  @Override
  public QueryInfo query(List<Class<?>> all, List<Class<?>> any, List<Class<?>> none) {
    return new InspectedQuery(
        storage, new Filter(List.copyOf(all), List.copyOf(any), List.copyOf(none)));
  }

  @Override
  public Map<String, @Nullable Object> valuesOf(long entity, Class<?> javaType) {
    storage.guard.checkAccess("inspect().valuesOf");
    int place = storage.entities.livingPlace(entity);
    StoredType type = storage.types.of(javaType);
    StoredChunk chunk = storage.chunks.at(place);
    if (!chunk.has(Table.row(place), type)) {
      throw Misuse.lacks(entity, type.descriptor);
    }
    if (type.isTag()) {
      return new LinkedHashMap<>();
    }
    return type.kind == Kind.FRAGMENT
        ? types.get(type.id).valuesAt(chunk.column(type), chunk.valueRow(Table.row(place), type))
        : types.get(type.id).valuesOf(chunk.value(type));
  }

  @Override
  public @Nullable Object[] readValues(FieldInfo field, long[] entities) {
    storage.guard.checkAccess("inspect().readValues");
    return RawReads.values(storage, (InspectedField) field, entities);
  }

  @Override
  public boolean readFields(long entity, TypeInfo type, long[] bits, @Nullable Object[] objects) {
    storage.guard.checkAccess("inspect().readFields");
    return RawReads.fields(storage, entity, (InspectedType) type, bits, objects);
  }

  @Override
  public void readNumbers(FieldInfo field, long[] entities, int count, double[] numbers) {
    storage.guard.checkAccess("inspect().readNumbers");
    RawReads.numbers(storage, (InspectedField) field, entities, count, numbers);
  }

  @Override
  public void scanNumbers(
      List<FieldInfo> fields, double[] min, double[] max, NumberReceiver receiver) {
    storage.guard.checkAccess("inspect().scanNumbers");
    requireNonNull(receiver, "receiver is null");
    InspectedField[] checked = RawReads.checkBox(storage, fields, min, max);
    StoredType type = checked[0].owner;
    StillBounds bounds = type.isSparse ? null : stillBounds.computeIfAbsent(type, StillBounds::new);
    if (bounds != null) {
      storage.queries.noteWritesOfOpenLoops();
      bounds.beginScan();
    }
    // Taken away while in use, since the receiver may scan too.
    NumberScan scan = idleScan == null ? new NumberScan() : idleScan;
    idleScan = null;
    storage.guard.openLoop();
    try {
      scan.run(storage, checked, min, max, bounds, receiver);
    } finally {
      storage.guard.closeLoop();
      idleScan = scan;
    }
  }

  @Override
  public int readSlots(int firstSlot, int count, long[] entities) {
    storage.guard.checkAccess("inspect().readSlots");
    return RawReads.slots(storage.entities, firstSlot, count, entities);
  }

  @Override
  public long restores() {
    storage.guard.checkAccess("inspect().restores");
    return services.clock().restores();
  }

  @Override
  public void watch(StepListener listener) {
    listeners.add(requireNonNull(listener, "listener is null"));
  }

  @Override
  public void unwatch(StepListener listener) {
    listeners.remove(requireNonNull(listener, "listener is null"));
  }

  @Override
  public void setTiming(boolean on) {
    services.profiler().setTiming(on);
  }

  @Override
  public boolean isTiming() {
    return services.profiler().wantsTiming();
  }

  @Override
  public Timings timings() {
    storage.guard.checkAccess("inspect().timings");
    return services
        .profiler()
        .timings(
            plan.declarations(ProcessorType.class).stream()
                .<Class<?>>map(ProcessorType::javaType)
                .collect(toImmutableList()));
  }

  @Override
  public String report() {
    storage.guard.checkAccess("inspect().report");
    return TextReport.of(this, services.clock().index());
  }
}

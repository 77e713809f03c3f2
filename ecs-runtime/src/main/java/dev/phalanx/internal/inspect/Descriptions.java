package dev.phalanx.internal.inspect;

import static dev.phalanx.internal.collect.Lists.toImmutableList;

import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnEnter;
import dev.phalanx.annotations.OnExit;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.inspect.ArchetypeInfo;
import dev.phalanx.inspect.GraphInfo;
import dev.phalanx.inspect.MethodInfo;
import dev.phalanx.inspect.ProcessorInfo;
import dev.phalanx.inspect.QueryInfo;
import dev.phalanx.inspect.SpaceInfo;
import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.pace.Pace;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.ProcessorMethod;
import dev.phalanx.spi.ProcessorMethod.Kind;
import dev.phalanx.spi.ProcessorMethod.Option;
import dev.phalanx.spi.ProcessorType;
import dev.phalanx.spi.SchemaPlan;
import dev.phalanx.spi.Space;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies what tools may know of archetypes and the schedule into plain values. */
public final class Descriptions {
  private static final Map<Class<?>, Integer> WIDTHS =
      Map.of(
          boolean.class,
          1,
          byte.class,
          1,
          short.class,
          2,
          char.class,
          2,
          long.class,
          8,
          double.class,
          8);

  private static final long MIX = 0x9E3779B97F4A7C15L;

  private Descriptions() {}

  /** An archetype. */
  public record OfArchetype(
      List<Class<?>> types,
      long key,
      long firstEntity,
      int count,
      int chunks,
      int capacity,
      long bytes)
      implements ArchetypeInfo {}

  /** A graph. */
  public record OfGraph(String name, boolean isHandRun, List<ProcessorInfo> processors)
      implements GraphInfo {}

  /** A processor. */
  public record OfProcessor(
      Class<?> javaType,
      List<MethodInfo> methods,
      Map<Class<?>, String> waitsFor,
      boolean isFused,
      boolean isPresentation,
      boolean isMainThread,
      boolean flushesAfter,
      float every,
      Pace pace)
      implements ProcessorInfo {
    @Override
    public List<Class<?>> groups() {
      return pace.groups();
    }

    @Override
    public boolean isEnabled() {
      return pace.takesSignals();
    }
  }

  /** A method. */
  public record OfMethod(
      String name,
      Class<?> annotation,
      @Nullable Class<?> subject,
      boolean isParallel,
      boolean skipsChunks,
      @Nullable QueryInfo query,
      List<QueryInfo> namedQueries,
      List<SpaceInfo> spaces,
      List<Class<?>> reads,
      List<Class<?>> writes,
      List<Class<?>> sends)
      implements MethodInfo {}

  /** A spatial index. */
  public record OfSpace(
      Class<?> javaType, QueryInfo query, Class<?> position, List<String> axes, float cell)
      implements SpaceInfo {}

  /** Goes by the identity of shared values, since a class's fields change. */
  static long keyOf(Archetype archetype) {
    long key = 0;
    for (StoredType type : archetype.types) {
      int value = type.isShared() ? System.identityHashCode(archetype.shared(type)) : 0;
      key = Long.rotateLeft(key + ((long) value << 32 | (type.id + 1)), 29) * MIX;
    }
    return key;
  }

  static ArchetypeInfo of(Archetype archetype) {
    int capacity = 0;
    for (int i = 0; i < archetype.chunkCount; i++) {
      capacity += archetype.chunks[i].entities.length;
    }
    long rowBytes = Long.BYTES;
    for (StoredType fragment : archetype.fragments) {
      for (Field field : fragment.descriptor.fields()) {
        rowBytes += field.type().isEnum() ? Short.BYTES : WIDTHS.getOrDefault(field.type(), 4);
      }
    }
    return new OfArchetype(
        Arrays.stream(archetype.types)
            .<Class<?>>map(type -> type.javaType)
            .collect(toImmutableList()),
        keyOf(archetype),
        archetype.chunks[0].entities[0],
        archetype.size(),
        archetype.chunkCount,
        capacity,
        rowBytes * capacity);
  }

  static GraphInfo of(SchemaPlan.Sequence sequence, List<Binding> bindings, Services services) {
    return new OfGraph(
        String.valueOf(sequence.handRun() == null ? sequence.phase() : sequence.handRun()),
        sequence.handRun() != null,
        sequence.entries().stream()
            .map(entry -> of(entry, bindings, services))
            .collect(toImmutableList()));
  }

  private static ProcessorInfo of(
      SchemaPlan.Entry entry, List<Binding> bindings, Services services) {
    ProcessorType processor = entry.processor();
    Map<Class<?>, String> waitsFor = new LinkedHashMap<>();
    for (SchemaPlan.Edge edge : entry.edges()) {
      waitsFor.merge(edge.earlier().javaType(), edge.reason(), (a, b) -> a + "; " + b);
    }
    return new OfProcessor(
        processor.javaType(),
        bindings.stream()
            .filter(binding -> binding.processor == processor)
            .map(binding -> of(binding, services.storage()))
            .collect(toImmutableList()),
        Collections.unmodifiableMap(waitsFor),
        entry.isFused(),
        processor.isPresentation(),
        processor.isMainThread(),
        processor.flushesAfter(),
        entry.intervals().isEmpty()
            ? 0
            : entry.intervals().get(entry.intervals().size() - 1).seconds(),
        services.paces().of(processor.javaType()));
  }

  private static MethodInfo of(Binding binding, Storage storage) {
    ProcessorMethod method = binding.method;
    boolean runsForEntities =
        method.kind() != Kind.EXECUTE && method.kind() != Kind.ON_EVERY_SIGNAL;
    return new OfMethod(
        method.name(),
        annotationOf(method.kind()),
        method.subject() == void.class ? null : method.subject(),
        method.is(Option.PARALLEL) && binding.maySpread(),
        method.is(Option.CHUNK_FILTER) || !method.changed().isEmpty(),
        runsForEntities
            ? new InspectedQuery(storage, binding.wholeFilter(), binding.matcher())
            : null,
        binding.queryFilters().stream()
            .<QueryInfo>map(named -> new InspectedQuery(storage, named))
            .collect(toImmutableList()),
        binding.spaces().stream().map(space -> of(space, storage)).collect(toImmutableList()),
        binding.reads().stream()
            .filter(type -> !binding.writes().contains(type))
            .collect(toImmutableList()),
        List.copyOf(binding.writes()),
        List.copyOf(binding.sends()));
  }

  private static SpaceInfo of(Space space, Storage storage) {
    return new OfSpace(
        space.query(),
        new InspectedQuery(storage, space.filter()),
        space.position(),
        space.axes(),
        space.cell());
  }

  private static Class<?> annotationOf(Kind kind) {
    return switch (kind) {
      case FOR_EACH -> ForEach.class;
      case FOR_EACH_CHUNK -> ForEachChunk.class;
      case EXECUTE -> Execute.class;
      case ON_SIGNAL, ON_EVERY_SIGNAL -> OnSignal.class;
      case ON_ADD -> OnAdd.class;
      case ON_REMOVE -> OnRemove.class;
      case ON_ENTER -> OnEnter.class;
      case ON_EXIT -> OnExit.class;
    };
  }
}

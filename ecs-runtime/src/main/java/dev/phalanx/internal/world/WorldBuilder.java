package dev.phalanx.internal.world;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Codec;
import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Spatial;
import dev.phalanx.internal.grid.Torus;
import dev.phalanx.internal.names.SourceName;
import dev.phalanx.internal.pace.Paces;
import dev.phalanx.internal.snapshot.Codecs;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.ProcessorType;
import dev.phalanx.spi.SchemaPlan;
import dev.phalanx.spi.SubsystemType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Gathers the choices for a world and checks each as it is made. */
public final class WorldBuilder implements World.Builder {
  private static final int MAX_THREADS = 1024;

  final SchemaPlan plan;
  final Map<Class<?>, Object> instances = new HashMap<>();
  Codecs codecs = new Codecs();
  final Map<Class<?>, Torus> tori = new HashMap<>();
  int threads = Runtime.getRuntime().availableProcessors();
  Mode mode = Mode.STANDALONE;
  @Nullable Executor executor;
  @Nullable List<Class<?>> only;

  public WorldBuilder(SchemaPlan plan) {
    this.plan = plan;
  }

  /** Returns a builder of worlds that have a schema's types and run nothing. */
  static World.Builder bare(SchemaPlan plan, Codecs codecs) {
    WorldBuilder builder = new WorldBuilder(plan);
    builder.codecs = codecs;
    return builder.threads(1).only();
  }

  @Override
  public World.Builder threads(int count) {
    if (count < 1 || count > MAX_THREADS) {
      throw new IllegalArgumentException(
          "threads was given "
              + count
              + ". Pass 1 to "
              + MAX_THREADS
              + "; the calling thread is one of them.");
    }
    threads = count;
    return this;
  }

  @Override
  public World.Builder executor(Executor executor) {
    this.executor = requireNonNull(executor, "executor is null");
    return this;
  }

  @Override
  public World.Builder mode(Mode mode) {
    this.mode = requireNonNull(mode, "mode is null");
    return this;
  }

  @Override
  public World.Builder only(Class<?>... processorsOrGroups) {
    Arrays.stream(processorsOrGroups).forEach(new Paces(plan)::of);
    only = List.of(processorsOrGroups);
    return this;
  }

  @Override
  public World.Builder processor(Object instance) {
    Class<?> actual = requireNonNull(instance, "The processor is null.").getClass();
    for (Class<?> type = actual; type != null; type = type.getSuperclass()) {
      if (declares(ProcessorType.class, type)) {
        instances.put(type, instance);
        return this;
      }
    }
    throw new IllegalArgumentException(
        SourceName.binary(actual)
            + " is not a processor of the schema "
            + plan.name()
            + ". Annotate it @Processor, keep it in or below the schema's package, and do not exclude it.");
  }

  @Override
  public <T> World.Builder subsystem(Class<T> type, T instance) {
    if (!declares(SubsystemType.class, requireNonNull(type, "type is null"))) {
      throw new IllegalArgumentException(Participants.notASubsystem(type, plan.name()));
    }
    instances.put(
        type,
        type.cast(requireNonNull(instance, () -> "The " + SourceName.simple(type) + " is null.")));
    return this;
  }

  @Override
  public <T> World.Builder codec(Class<T> type, Codec<T> codec) {
    codecs.put(type, codec);
    return this;
  }

  @Override
  public World.Builder codec(Class<?> owner, String field, Codec<?> codec) {
    Declaration type =
        plan.declarations(Declaration.class).stream()
            .filter(declared -> declared.javaType() == owner)
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        owner
                            + " is not declared in the schema "
                            + plan.name()
                            + ". Pass the fragment, signal, processor or subsystem that has the field."));
    codecs.put(type, field, codec);
    return this;
  }

  @Override
  public World.Builder wrap(Class<?> query, float width, float height) {
    return wrap(query, width, height, Float.POSITIVE_INFINITY);
  }

  @Override
  public World.Builder wrap(Class<?> query, float width, float height, float depth) {
    String name = SourceName.simple(requireNonNull(query, "query is null"));
    if (!query.isAnnotationPresent(Spatial.class)) {
      throw new IllegalArgumentException(
          name + " is not a spatial query. Pass the interface that is annotated @Query @Spatial.");
    }
    for (float length : new float[] {width, height, depth}) {
      if (!(length > 0)) {
        throw new IllegalArgumentException(
            name
                + " cannot wrap after "
                + length
                + ". Give lengths above zero, or infinity for an axis that does not wrap.");
      }
    }
    tori.put(query, new Torus(width, height, depth));
    return this;
  }

  @Override
  public World build() {
    if (!plan.stale().isEmpty()) {
      throw new IllegalStateException(
          "The schema "
              + plan.name()
              + " is out of date: "
              + plan.stale()
              + " changed after it was generated. Rebuild from clean.");
    }
    WorldImpl world = new WorldImpl(this);
    try {
      world.start();
    } catch (RuntimeException | Error e) {
      Participants.closeAfter(e, world::close);
      throw e;
    }
    return world;
  }

  private boolean declares(Class<? extends Declaration> sort, Class<?> type) {
    return plan.declarations(sort).stream().anyMatch(declaration -> declaration.javaType() == type);
  }
}

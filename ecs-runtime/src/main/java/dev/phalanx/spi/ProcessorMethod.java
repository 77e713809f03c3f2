package dev.phalanx.spi;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Describes one annotated method.
 *
 * @param name the method's name
 * @param kind when it runs
 * @param filter which entities it runs for. An observer's does not list the observed type unless a
 *     parameter requires it
 * @param subject the signal received or the type observed, else {@code void.class}
 * @param changed the {@code changed} element
 * @param written the fragments that it takes refs or writable columns of
 * @param ofParent the fragments that it reads from the parent
 * @param options what else the runtime must know
 */
public record ProcessorMethod(
    String name,
    Kind kind,
    Filter filter,
    Class<?> subject,
    List<Class<?>> changed,
    List<Class<?>> written,
    List<Class<?>> ofParent,
    Set<Option> options) {

  /** When a method runs. */
  public enum Kind {
    FOR_EACH,
    FOR_EACH_CHUNK,
    EXECUTE,
    ON_SIGNAL,
    ON_EVERY_SIGNAL,
    ON_ADD,
    ON_REMOVE,
    ON_ENTER,
    ON_EXIT
  }

  /** What the method of the same name sets. */
  public enum Option {
    PARALLEL,
    ON_ONE_THREAD,
    CHUNK_FILTER,
    PICKED_ROWS,

    ROW_LOCAL
  }

  /** Describes a {@code @ForEach} method. */
  public static ProcessorMethod forEach(String name, Filter filter) {
    return of(name, Kind.FOR_EACH, filter, void.class);
  }

  /** Describes a {@code @ForEachChunk} method. */
  public static ProcessorMethod forEachChunk(String name, Filter filter) {
    return of(name, Kind.FOR_EACH_CHUNK, filter, void.class);
  }

  /** Describes an {@code @Execute} method. */
  public static ProcessorMethod execute(String name) {
    return of(name, Kind.EXECUTE, Filter.all(), void.class);
  }

  /** Describes a receiver that runs for matching entities. */
  public static ProcessorMethod onSignal(String name, Class<?> signal, Filter filter) {
    return of(name, Kind.ON_SIGNAL, filter, signal);
  }

  /** Describes a receiver with no fragment parameter and no filter. */
  public static ProcessorMethod onEverySignal(String name, Class<?> signal) {
    return of(name, Kind.ON_EVERY_SIGNAL, Filter.all(), signal);
  }

  /** Describes an {@code @OnAdd} observer. */
  public static ProcessorMethod onAdd(String name, Class<?> observed, Filter filter) {
    return of(name, Kind.ON_ADD, filter, observed);
  }

  /** Describes an {@code @OnRemove} observer. */
  public static ProcessorMethod onRemove(String name, Class<?> observed, Filter filter) {
    return of(name, Kind.ON_REMOVE, filter, observed);
  }

  /** Describes an {@code @OnEnter} observer. */
  public static ProcessorMethod onEnter(String name, Filter filter) {
    return of(name, Kind.ON_ENTER, filter, void.class);
  }

  /** Describes an {@code @OnExit} observer. */
  public static ProcessorMethod onExit(String name, Filter filter) {
    return of(name, Kind.ON_EXIT, filter, void.class);
  }

  /** Returns this method with {@code parallel = true}. */
  public ProcessorMethod parallel() {
    return with(Option.PARALLEL);
  }

  /** Returns this parallel method cut into the same units, but kept from other threads. */
  public ProcessorMethod onOneThread() {
    return with(Option.ON_ONE_THREAD);
  }

  /** Returns this method with a {@code chunkFilter}, which {@link Step#accepts} calls. */
  public ProcessorMethod chunkFilter() {
    return with(Option.CHUNK_FILTER);
  }

  /**
   * Returns this method with no loop but {@link Step#runPicked}, as a {@code @ForEach} has exactly
   * when its filter names a sparse type or it takes a {@code @Parent}.
   */
  public ProcessorMethod pickedRows() {
    return with(Option.PICKED_ROWS);
  }

  /** Returns this method with its {@code @Parent} parameters. Implies {@link #pickedRows}. */
  public ProcessorMethod parentsFirst(Class<?>... types) {
    return new ProcessorMethod(
            name, kind, filter, subject, changed, written, List.of(types), options)
        .pickedRows();
  }

  /** Returns this method with the fragments that it takes refs or writable columns of. */
  public ProcessorMethod writing(Class<?>... types) {
    return new ProcessorMethod(
        name, kind, filter, subject, changed, List.of(types), ofParent, options);
  }

  /**
   * Returns this method as one that may run chunk by chunk with its neighbours of the same sort: it
   * is parallel, takes only views, refs, columns, {@code Chunk}, the entity and {@code Tick}, and
   * has no {@code changed}, {@code chunkFilter} or picked rows.
   */
  public ProcessorMethod rowLocal() {
    return with(Option.ROW_LOCAL);
  }

  /** Returns this method with its {@code changed} element. */
  public ProcessorMethod whenChanged(Class<?>... types) {
    return new ProcessorMethod(
        name, kind, filter, subject, List.of(types), written, ofParent, options);
  }

  /** Returns whether an option is set. */
  public boolean is(Option option) {
    return options.contains(option);
  }

  private static ProcessorMethod of(String name, Kind kind, Filter filter, Class<?> subject) {
    return new ProcessorMethod(
        name, kind, filter, subject, List.of(), List.of(), List.of(), Set.of());
  }

  private ProcessorMethod with(Option option) {
    Set<Option> more = new HashSet<>(options);
    more.add(option);
    return new ProcessorMethod(
        name, kind, filter, subject, changed, written, ofParent, Set.copyOf(more));
  }
}

package dev.phalanx.internal.method;

import static dev.phalanx.internal.collect.Lists.toImmutableList;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Hierarchy;
import dev.phalanx.Local;
import dev.phalanx.Locals;
import dev.phalanx.ProcessorException;
import dev.phalanx.Reservations;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.internal.change.CommandLog;
import dev.phalanx.internal.change.CommandRecorder;
import dev.phalanx.internal.pace.Pace;
import dev.phalanx.internal.signal.Outbox;
import dev.phalanx.internal.spatial.SpatialIndex;
import dev.phalanx.internal.storage.PartHandle;
import dev.phalanx.internal.storage.SparseHandle;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.TableHandle;
import dev.phalanx.internal.storage.query.QueryCache;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.query.QueryState;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.watch.RowMarker;
import dev.phalanx.internal.storage.watch.TrackedSelection;
import dev.phalanx.internal.storage.watch.Watcher;
import dev.phalanx.internal.storage.watch.WriteTracker;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Index;
import dev.phalanx.spi.MethodWiring;
import dev.phalanx.spi.NearCursor;
import dev.phalanx.spi.Neighbours;
import dev.phalanx.spi.PartTable;
import dev.phalanx.spi.ProcessorMethod;
import dev.phalanx.spi.ProcessorMethod.Option;
import dev.phalanx.spi.ProcessorType;
import dev.phalanx.spi.Selection;
import dev.phalanx.spi.Slot;
import dev.phalanx.spi.Space;
import dev.phalanx.spi.SparseTable;
import dev.phalanx.spi.Step;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Wires one method's parameters, and remembers what it asked for. */
public final class Binding implements MethodWiring {

  public final ProcessorType processor;
  public final ProcessorMethod method;

  /** The name under which a snapshot keeps its signals and change marks. */
  public final String savedName;

  /** Null unless it has {@code changed}. */
  public final @Nullable Watcher watcher;

  /** Its place among all methods, in schedule order. */
  public final int position;

  /** Its processor's. An observer pays it no heed. */
  public final Pace pace;

  final Services services;
  final Units units = new Units(this::newUnit);
  final List<QueryState> queries = new ArrayList<>();
  final Set<Class<?>> sends = new LinkedHashSet<>();

  private final Set<Class<?>> reads = new LinkedHashSet<>();
  private final Set<Class<?>> writes = new LinkedHashSet<>();
  private final List<Filter> queryFilters = new ArrayList<>();
  private final int sender;
  private final List<Binding> earlierMethods;
  private final List<Function<WorkUnit, Object>> slots = new ArrayList<>();
  private final Map<Class<?>, Integer> localSlots = new HashMap<>();
  private final Set<Class<?>> unchecked = new HashSet<>();

  private final List<SpatialIndex> searched = new ArrayList<>();
  private final QueryCache ownRows;
  private final StoredType[] writtenInOwnRows;
  private boolean takesCommands;

  /** The earlier methods are those of the same processor, and must be bound before this one. */
  public Binding(
      Services services,
      ProcessorType processor,
      ProcessorMethod method,
      String savedName,
      @Nullable Watcher watcher,
      int position,
      int sender,
      List<Binding> earlierMethods) {
    this.services = services;
    this.processor = processor;
    this.method = method;
    this.savedName = savedName;
    this.watcher = watcher;
    this.position = position;
    this.sender = sender;
    this.earlierMethods = List.copyOf(earlierMethods);
    Storage storage = services.storage();
    pace = services.paces().of(processor.javaType());
    ownRows = storage.queries.cache(matcher());
    writtenInOwnRows = storage.types.ofAll(method.written());
  }

  public String name() {
    return processor.name() + "." + method.name();
  }

  public boolean isObserver() {
    return switch (method.kind()) {
      case ON_ADD, ON_REMOVE, ON_ENTER, ON_EXIT -> true;
      default -> false;
    };
  }

  /** Returns its filter, with the type that it observes among those required. */
  public Filter wholeFilter() {
    Filter filter = method.filter();
    Set<Class<?>> required = new LinkedHashSet<>(filter.required());
    if (isObserver() && method.subject() != void.class) {
      required.add(method.subject());
    }
    return new Filter(List.copyOf(required), filter.anyOf(), filter.excluded());
  }

  /** Returns what tests its {@link #wholeFilter}. */
  public QueryFilter matcher() {
    // Or destroying a disabled entity would skip the clean-up of what its spawn set up.
    return method.kind() == ProcessorMethod.Kind.ON_ADD
            || method.kind() == ProcessorMethod.Kind.ON_REMOVE
        ? QueryFilter.withDisabled(services.storage().types, wholeFilter())
        : new QueryFilter(services.storage().types, wholeFilter());
  }

  /** Returns its generated loop, made to report its writes to those who watch them. */
  public Step bind(int index, Object instance) {
    Step step = processor.bind(index, instance, this);
    WriteTracker tracker = services.storage().tracker(method.written(), watcher);
    return tracker == null ? step : new TrackedStep(step, tracker, !method.ofParent().isEmpty());
  }

  public Set<Class<?>> reads() {
    return reads;
  }

  public Set<Class<?>> writes() {
    return writes;
  }

  public Set<Class<?>> sends() {
    return sends;
  }

  public boolean takesCommands() {
    return takesCommands;
  }

  /** Notes its processor or a subsystem, which may be of a subclass that the compiler never saw. */
  public void noteInstance(Class<?> declared, Object instance) {
    if (instance.getClass() != declared
        && !declared.isAnnotationPresent(Concurrent.class)
        && !instance.getClass().isAnnotationPresent(Concurrent.class)) {
      unchecked.add(declared);
    }
  }

  /** Whether both use an object whose fields nothing has checked, and so must not overlap. */
  public boolean sharesUncheckedWith(Binding other) {
    return !Collections.disjoint(unchecked, other.unchecked);
  }

  /** Whether a parallel method's rows may go to other threads, or be fused with another's. */
  public boolean maySpread() {
    return !method.is(Option.ON_ONE_THREAD) && unchecked.isEmpty();
  }

  public List<Space> spaces() {
    return searched.stream().map(index -> index.space).collect(toImmutableList());
  }

  public List<Filter> queryFilters() {
    return queryFilters;
  }

  /** Tells the profiler how much {@link #collect} would take. */
  public void countOutput() {
    int commands = 0;
    int signals = 0;
    for (int i = 0; i < units.count(); i++) {
      commands += units.get(i).commands.count();
      signals += units.get(i).outbox.count();
    }
    services.profiler().countOutput(processor.javaType(), commands, signals);
  }

  /** Whether it leaves commands or signals to be collected. */
  public boolean hasOutput() {
    return takesCommands || !sends.isEmpty();
  }

  /** Moves its latest run's commands to the next flush, and its signals to their receivers. */
  public void collect() {
    for (int i = 0; i < units.count(); i++) {
      services.changes().pending.takeAll(units.get(i).commands);
      services.router().deliver(units.get(i).outbox, position);
    }
  }

  public void releaseSpareMemory() {
    units.releaseSpareMemory();
  }

  /**
   * Whether users can tell how its rows are split, through locals or tickets. Then the split must
   * be the same on any number of threads.
   */
  boolean exposesUnits() {
    return !localSlots.isEmpty() || !sends.isEmpty();
  }

  /** Must come before a run's first call of the method, and is left out if there is none. */
  void begin() {
    for (int i = 0; i < searched.size(); i++) {
      searched.get(i).refresh();
    }
    ownRows.outdateCopies(writtenInOwnRows);
  }

  ProcessorException failure(Throwable cause) {
    return new ProcessorException(processor.name(), method.name(), cause);
  }

  @Override
  public Table read(Class<?> type) {
    return new TableHandle(
        services.storage(), toRead(type), RowMarker.none(services.storage().types));
  }

  @Override
  public Table write(Class<?> type) {
    StoredType stored = toWrite(type);
    return new TableHandle(services.storage(), stored, markerFor(stored));
  }

  @Override
  public SparseTable readSparse(Class<?> type) {
    return new SparseHandle(
        services.storage(), toRead(type), RowMarker.none(services.storage().types));
  }

  @Override
  public SparseTable writeSparse(Class<?> type) {
    StoredType stored = toWrite(type);
    return new SparseHandle(services.storage(), stored, markerFor(stored));
  }

  @Override
  public PartTable readPart(Class<?> type) {
    StoredType stored = services.storage().types.of(type);
    return new PartHandle(services.storage(), stored.isTag() ? stored : toRead(type), null);
  }

  @Override
  public Index index(Class<?> type, int field) {
    return services.storage().indexes.on(toRead(type), field);
  }

  @Override
  public Selection select(Filter filter, List<Class<?>> written) {
    QueryState matches =
        new QueryState(
            services.storage().queries,
            new QueryFilter(services.storage().types, filter),
            written,
            null);
    queries.add(matches);
    queryFilters.add(filter);
    return TrackedSelection.of(matches, services.storage().tracker(written, watcher));
  }

  @Override
  public Entities entities() {
    return services.storage().entities;
  }

  @Override
  public <T> T readSubsystem(Class<T> type) {
    reads.add(type);
    return subsystem(type);
  }

  @Override
  public <T> T writeSubsystem(Class<T> type) {
    writes.add(type);
    return subsystem(type);
  }

  @Override
  public Tick tick() {
    return services.clock();
  }

  @Override
  public Hierarchy hierarchy() {
    return services.storage().hierarchy;
  }

  @Override
  public Reservations reservations() {
    writes.add(Reservations.class);
    return isObserver() ? services.changes().observerReservations : services.changes().reservations;
  }

  @Override
  public Slot<Commands> commands() {
    takesCommands = true;
    return slot(
        unit ->
            new CommandRecorder(services.storage().types, services.paces(), unit.commands, null));
  }

  @Override
  public <S> Slot<Signals<S>> signals(Class<S> type) {
    sends.add(type);
    return slot(
        unit ->
            isObserver() ? services.router().directSender(type, null) : unit.outbox.senderOf(type));
  }

  @Override
  public <L extends Local> Slot<L> local(Class<L> type, Supplier<L> constructor) {
    Integer known = localSlots.putIfAbsent(type, slots.size());
    return known != null
        ? unit -> type.cast(((WorkUnit) unit).value(known))
        : slot(unit -> constructor.get());
  }

  @Override
  public <L extends Local> Locals<L> locals(Class<L> type) {
    List<GatheredLocals.Source> sources = new ArrayList<>();
    for (Binding earlier : earlierMethods) {
      Integer slot = earlier.localSlots.get(type);
      if (slot != null) {
        sources.add(new GatheredLocals.Source(earlier.units, slot));
      }
    }
    return new GatheredLocals<>(type, sources);
  }

  @Override
  public <N extends NearCursor> Slot<N> near(Space space, Function<Neighbours, N> constructor) {
    SpatialIndex index = services.spaces().indexOf(space);

    searched.add(index);
    queryFilters.add(space.filter());
    reads.add(space.position());
    reads.addAll(space.values());
    return slot(unit -> constructor.apply(index.newFinder()));
  }

  private StoredType toRead(Class<?> type) {
    reads.add(type);
    return services.storage().types.of(type);
  }

  private StoredType toWrite(Class<?> type) {
    writes.add(type);
    StoredType stored = services.storage().types.of(type);
    if (watcher != null) {
      watcher.noteWrite(stored);
    }
    return stored;
  }

  private int[] othersWatching(StoredType type) {
    return watcher == null ? type.watchers : watcher.othersWatching(type);
  }

  @SuppressWarnings(
      "NullAway") // With a subsystem missing, the world is refused before a step runs.
  private <T> T subsystem(Class<T> type) {
    Object instance = services.subsystems().find(type);
    if (instance != null) {
      noteInstance(type, instance);
    }
    return type.cast(instance);
  }

  @SuppressWarnings("unchecked") // A slot holds only what its own factory made.
  private <T> Slot<T> slot(Function<WorkUnit, T> factory) {
    int index = slots.size();
    slots.add(factory::apply);
    return unit -> (T) ((WorkUnit) unit).value(index);
  }

  private WorkUnit newUnit() {
    CommandLog commands = isObserver() ? services.changes().fromObservers : new CommandLog();
    return new WorkUnit(commands, new Outbox(services.router(), sender), slots);
  }

  private RowMarker markerFor(StoredType type) {
    return new RowMarker(
        services.storage().types, othersWatching(type), services.workers().hasHelpers());
  }
}

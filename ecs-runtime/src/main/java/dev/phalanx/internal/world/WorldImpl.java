package dev.phalanx.internal.world;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Commands;
import dev.phalanx.Disabled_Descriptor;
import dev.phalanx.EntityBundle;
import dev.phalanx.EntityQuery;
import dev.phalanx.History;
import dev.phalanx.OnParentGone;
import dev.phalanx.SavedEntity;
import dev.phalanx.SignalListener;
import dev.phalanx.Signals;
import dev.phalanx.Snapshot;
import dev.phalanx.SpawnInitializer;
import dev.phalanx.Subscription;
import dev.phalanx.Template;
import dev.phalanx.Tick;
import dev.phalanx.Timeline;
import dev.phalanx.World;
import dev.phalanx.annotations.Phase;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.change.Changes;
import dev.phalanx.internal.change.CommandRecorder;
import dev.phalanx.internal.exec.Workers;
import dev.phalanx.internal.history.WorldHistory;
import dev.phalanx.internal.image.Bundle;
import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.inspect.StepListeners;
import dev.phalanx.internal.inspect.WorldInspector;
import dev.phalanx.internal.method.Clock;
import dev.phalanx.internal.method.ObserverList;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.pace.Pace;
import dev.phalanx.internal.pace.Paces;
import dev.phalanx.internal.schedule.Schedule;
import dev.phalanx.internal.signal.SignalRouter;
import dev.phalanx.internal.snapshot.Codecs;
import dev.phalanx.internal.snapshot.EntityCapture;
import dev.phalanx.internal.snapshot.Snapshots;
import dev.phalanx.internal.spatial.Spaces;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.StorageCheck;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.internal.timing.Profiler;
import dev.phalanx.internal.timing.Tracers;
import dev.phalanx.spi.DataType;
import dev.phalanx.spi.Neighbours;
import dev.phalanx.spi.SchemaPlan;
import dev.phalanx.spi.Space;
import dev.phalanx.spi.Wiring;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Builds a world's parts and passes each call to the one that it concerns. */
public final class WorldImpl implements World, Wiring.Source {
  private final SchemaPlan plan;
  private final Codecs codecs;
  private final Participants participants;
  private final Storage storage;
  private final Guard guard;
  private final Services services;
  private final Schedule schedule;
  private final DirectCalls direct;
  private final Commands commands;
  private final Wiring wiring;
  private final Inspector inspector;
  private final StepListeners stepListeners;
  private final Profiler profiler = new Profiler();
  private final Snapshots snapshots;
  private final ObserverList observers;
  private @Nullable WorldTimeline timeline;

  WorldImpl(WorldBuilder choices) {
    plan = choices.plan;
    codecs = choices.codecs.copy();
    Paces paces = new Paces(plan);
    participants = new Participants(choices, paces);
    Types types =
        new Types(plan.name(), withDisabled(plan.declarations(DataType.class)), codecs::copier);
    storage = new Storage(types);
    guard = storage.guard;
    observers = new ObserverList(storage);
    Tracers tracers = new Tracers(guard, profiler);
    Changes changes = new Changes(storage, observers, profiler, tracers);
    Clock clock = new Clock(choices.mode);
    Workers workers = new Workers(choices.threads, choices.executor);
    services =
        new Services(
            storage,
            changes,
            new SignalRouter(types, clock),
            clock,
            paces,
            workers,
            new Spaces(plan, storage, workers, choices.tori),
            profiler,
            tracers,
            participants::subsystemForMethod);
    schedule = new Schedule(plan, services, observers, participants.processors());
    participants.checkComplete();
    direct = new DirectCalls(storage, changes, this);
    commands = new CommandRecorder(types, paces, changes.pending, guard);
    wiring = new DirectWiring(storage);
    stepListeners = new StepListeners(guard, tracers);
    inspector = new WorldInspector(plan, services, schedule.bindings(), stepListeners);
    snapshots =
        new Snapshots(plan.name(), services, schedule.bindings(), participants.instances(), codecs);
  }

  /** A schema lists the built-in tag only if its processors name it. */
  private static List<DataType> withDisabled(List<DataType> declared) {
    DataType disabled = Disabled_Descriptor.INSTANCE;
    List<DataType> all = new ArrayList<>(declared);
    if (!all.contains(disabled)) {
      all.add(
          (int) all.stream().filter(type -> type.name().compareTo(disabled.name()) < 0).count(),
          disabled);
    }
    return all;
  }

  void start() {
    participants.start(this);
  }

  /** Returns the storage, for {@link StorageCheck}. */
  public Storage storage() {
    return storage;
  }

  @Override
  public Wiring wiring() {
    guard.checkAccess("of(world)");
    return wiring;
  }

  @Override
  public Neighbours neighbours(Space space) {
    guard.checkAccess("near(world)");
    return services.spaces().direct(space);
  }

  @Override
  public long spawn(Object... parts) {
    return direct.spawn(parts);
  }

  @Override
  public long[] spawnMany(Template template, int count) {
    return direct.spawnMany(template, count, null);
  }

  @Override
  public long[] spawnMany(Template template, int count, SpawnInitializer initializer) {
    return direct.spawnMany(template, count, requireNonNull(initializer, "initializer is null"));
  }

  @Override
  public long[] spawnTogether(int count, Function<long[], List<Object[]>> parts) {
    return direct.spawnTogether(count, requireNonNull(parts, "parts is null"));
  }

  @Override
  public long copy(long entity) {
    return direct.copy(entity);
  }

  @Override
  public EntityBundle export(long... roots) {
    return snapshots.export(roots);
  }

  @Override
  public long[] spawnAll(EntityBundle bundle) {
    return spawnAll(bundle, name -> false);
  }

  @Override
  public long[] spawnAll(EntityBundle bundle, Predicate<String> mayDrop) {
    return spawnAll(bundle, mayDrop, entity -> {});
  }

  @Override
  public long[] spawnAll(
      EntityBundle bundle, Predicate<String> mayDrop, Consumer<SavedEntity> migration) {
    requireNonNull(bundle, "bundle is null");
    requireNonNull(mayDrop, "mayDrop is null");
    requireNonNull(migration, "migration is null");
    return direct.create(
        "world.spawnAll", () -> snapshots.spawnAll((Bundle) bundle, mayDrop, migration));
  }

  @Override
  public void add(long entity, Object part) {
    direct.add(entity, part);
  }

  @Override
  public void add(long[] entities, Object part) {
    direct.add(entities, part);
  }

  @Override
  public void set(long entity, Object value) {
    direct.set(entity, value);
  }

  @Override
  public <T> T get(long entity, Class<T> type) {
    return direct.get(entity, type);
  }

  @Override
  public void remove(long entity, Class<?> type) {
    direct.remove(entity, type);
  }

  @Override
  public void remove(long[] entities, Class<?> type) {
    direct.remove(entities, type);
  }

  @Override
  public void destroy(long entity) {
    direct.destroy(entity);
  }

  @Override
  public void destroy(long[] entities) {
    direct.destroy(entities);
  }

  @Override
  public boolean has(long entity, Class<?> type) {
    return direct.has(entity, type);
  }

  @Override
  public boolean isAlive(long entity) {
    return direct.isAlive(entity);
  }

  @Override
  public int count(Class<?>... all) {
    return direct.count(all);
  }

  @Override
  public void addAll(EntityQuery query, Object part) {
    direct.addAll(query, part);
  }

  @Override
  public void removeAll(EntityQuery query, Class<?> type) {
    direct.removeAll(query, type);
  }

  @Override
  public void destroyAll(EntityQuery query) {
    direct.destroyAll(query);
  }

  @Override
  public void setParent(long child, long parent) {
    direct.setParent(child, parent, OnParentGone.DESTROY);
  }

  @Override
  public void setParent(long child, long parent, OnParentGone onParentGone) {
    direct.setParent(child, parent, onParentGone);
  }

  @Override
  public long parent(long child) {
    guard.checkAccess("world.parent");
    return storage.hierarchy.parent(child);
  }

  @Override
  public long[] children(long parent) {
    guard.checkAccess("world.children");
    return storage.hierarchy.children(parent);
  }

  @Override
  public void tick(float delta) {
    Clock.checkDelta(delta);
    stepListeners.beforeStep("world.tick");
    guard.claim("world.tick");
    boolean isProfiled = profiler.beginCall(true);
    try {
      snapshots.endSetUp();
      schedule.advance(delta);
      schedule.runPhases(this);
    } finally {
      endCall(isProfiled, "tick", null);
    }
  }

  @Override
  public void advance(float delta) {
    Clock.checkDelta(delta);
    stepListeners.beforeStep("world.advance");
    guard.claim("world.advance");
    boolean isProfiled = profiler.beginCall(true);
    try {
      snapshots.endSetUp();
      schedule.advance(delta);
    } finally {
      endCall(isProfiled, "advance", null);
    }
  }

  @Override
  public void run(Class<?> processorOrGroup, float delta) {
    Clock.checkDelta(delta);
    guard.claim("world.run");
    boolean isProfiled = profiler.beginCall(false);
    try {
      snapshots.endSetUp();
      schedule.run(processorOrGroup, delta, this);
    } finally {
      endCall(isProfiled, "run", processorOrGroup);
    }
  }

  private void endCall(boolean isProfiled, String call, @Nullable Class<?> target) {
    if (isProfiled) {
      profiler.endCall(call, target, services.clock().index(), storage.entities.alive());
    }
    guard.release();
  }

  @Override
  public void setEnabled(Class<?> processorOrGroup, boolean on) {
    Pace pace = services.paces().of(processorOrGroup);
    guard.checkWrite("world.setEnabled", pace.isSaved());
    services.paces().set(pace, on);
  }

  @Override
  public boolean isEnabled(Class<?> processorOrGroup) {
    guard.checkAccess("world.isEnabled");
    return services.paces().of(processorOrGroup).isSwitchedOn();
  }

  @Override
  public Tick clock() {
    return services.clock();
  }

  @Override
  public Commands commands() {
    guard.checkAccess("world.commands");
    return commands;
  }

  @Override
  public void flush() {
    guard.checkChange("world.flush");
    if (services.changes().isFlushing()) {
      guard.checkBetweenTicks("world.flush");
    }
    services.changes().flush(this);
  }

  @Override
  public long droppedCommands() {
    guard.checkAccess("world.droppedCommands");
    return services.changes().dropped();
  }

  @Override
  public <S> Signals<S> signals(Class<S> type) {
    guard.checkAccess("world.signals");
    return services.router().directSender(type, guard);
  }

  @Override
  public <S> Subscription subscribe(Class<S> type, SignalListener<? super S> listener) {
    guard.checkAccess("world.subscribe");
    return new Registration(guard, services.router().subscribe(type, listener, false));
  }

  @Override
  public <T> T subsystem(Class<T> type) {
    guard.checkAccess("world.subsystem");
    return participants.subsystem(type);
  }

  @Override
  public Subscription onPhaseStart(Phase phase, Runnable hook) {
    guard.checkAccess("world.onPhaseStart");
    return new Registration(guard, schedule.addHook(phase, true, hook));
  }

  @Override
  public Subscription onPhaseEnd(Phase phase, Runnable hook) {
    guard.checkAccess("world.onPhaseEnd");
    return new Registration(guard, schedule.addHook(phase, false, hook));
  }

  @Override
  public long hash() {
    return snapshots.hash();
  }

  @Override
  public Snapshot snapshot() {
    Image image = new Image();
    snapshots.snapshotInto(image);
    return image;
  }

  @Override
  public void snapshotInto(Snapshot reused) {
    snapshots.snapshotInto((Image) requireNonNull(reused, "The snapshot to reuse is null."));
  }

  @Override
  public void restore(Snapshot snapshot) {
    restore(snapshot, name -> false);
  }

  @Override
  public void restore(Snapshot snapshot, Predicate<String> mayDrop) {
    snapshots.restore(Image.of(snapshot), requireNonNull(mayDrop, "mayDrop is null"), null, this);
  }

  @Override
  public void restore(
      Snapshot snapshot, Predicate<String> mayDrop, Consumer<SavedEntity> migration) {
    snapshots.restore(
        Image.of(snapshot),
        requireNonNull(mayDrop, "mayDrop is null"),
        requireNonNull(migration, "migration is null"),
        this);
  }

  @Override
  public Inspector inspect() {
    return inspector;
  }

  @Override
  public Timeline openTimeline() {
    guard.checkBetweenTicks("world.openTimeline");
    if (timeline != null && timeline.isOpen()) {
      throw new IllegalStateException(
          "This world has a timeline already. Close that one, or its session, first.");
    }
    timeline = new WorldTimeline(this, services, snapshots, observers);
    return timeline;
  }

  @Override
  public History keepHistory(long maxBytes) {
    guard.checkBetweenTicks("world.keepHistory");
    return new WorldHistory(
        services,
        schedule.bindings(),
        stepListeners,
        new EntityCapture(plan.name(), services, codecs),
        WorldBuilder.bare(plan, codecs),
        maxBytes);
  }

  @Override
  public boolean isRollingBack() {
    return services.paces().isReplaying();
  }

  @Override
  public void close() {
    if (!guard.isClosed()) {
      guard.checkBetweenTicks("world.close");
      try {
        participants.close();
      } finally {
        guard.close();
        services.workers().close();
        stepListeners.closed();
      }
    }
  }
}

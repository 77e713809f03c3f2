package dev.phalanx.internal.snapshot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.Lifecycle;
import dev.phalanx.SavedEntity;
import dev.phalanx.World;
import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.change.Blueprint;
import dev.phalanx.internal.change.Failures;
import dev.phalanx.internal.image.Bundle;
import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.StatefulType;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One world's hashes, snapshots, restores and bundles. */
public final class Snapshots {
  private final String schemaName;
  private final Services services;
  private final Storage storage;
  private final Guard guard;
  private final Codecs codecs;
  private final List<Declaration> declarations = new ArrayList<>();
  private final Set<Image.Rename> renames;
  private final List<Lifecycle> lifecycles;
  private final List<Lifecycle> simulationLifecycles;
  private final Owners owners;
  private final ChangeMarks marks;

  // A method that visits everything again would take one peer away from the rest. So a rollback
  // has that happen for less: not for commands, nor for the fragments that a timeline kept.
  private final ChangeMarks marksOfSimulation;
  private final ChangeMarks marksBesideFragments;

  private final Object identity = new Object();
  private TypeSaver @Nullable [] savers;

  // Weak, so that one hash does not double the world's memory for good.
  private WeakReference<@Nullable Image> scratch = new WeakReference<>(null);

  /**
   * The instances are the processors and subsystems, in the order of the {@link Lifecycle} calls.
   */
  public Snapshots(
      String schemaName,
      Services services,
      List<Binding> bindings,
      Map<StatefulType, Object> instances,
      Codecs codecs) {
    this.schemaName = schemaName;
    this.services = services;
    this.codecs = codecs;
    storage = services.storage();
    guard = storage.guard;
    storage.types.all().forEach(type -> declarations.add(type.descriptor));
    declarations.addAll(instances.keySet());
    List<Declaration> named = new ArrayList<>(declarations);
    services.paces().all().forEach(pace -> named.add(pace.declaration));
    renames = Names.renamesOf(named);
    lifecycles = lifecyclesOf(instances, type -> true);
    simulationLifecycles = lifecyclesOf(instances, type -> !type.isPresentation());
    owners = new Owners(instances, codecs);
    marks = new ChangeMarks(storage, bindings, declarations, true);
    marksOfSimulation = new ChangeMarks(storage, bindings, declarations, false);
    List<Declaration> losable = new ArrayList<>(declarations);
    storage.types.all().stream()
        .filter(type -> type.kind == Kind.FRAGMENT)
        .forEach(type -> losable.remove(type.descriptor));
    marksBesideFragments = new ChangeMarks(storage, bindings, losable, false);
  }

  /** Called before anything runs. The first call ends the world's set-up. */
  public void endSetUp() {
    if (!owners.knowsSetUp()) {
      whileFrozen(owners::noteSetUp);
    }
  }

  public long hash() {
    guard.checkAccess("world.hash");
    Image image = scratch.get();
    if (image == null) {
      image = new Image();
      scratch = new WeakReference<>(image);
    }
    capture(image);
    return image.hash();
  }

  public void snapshotInto(Image image) {
    guard.checkBetweenTicks("world.snapshot");
    if (!services.changes().pending.isEmpty()) {
      throw new IllegalStateException(
          "Commands are pending, and a snapshot cannot hold them. Call world.flush() first.");
    }
    services.changes().releaseUnbuilt();
    capture(image);
  }

  public void restore(
      Image image,
      Predicate<String> mayDrop,
      @Nullable Consumer<SavedEntity> migration,
      World world) {
    guard.checkBetweenTicks("world.restore");
    endSetUp();
    Restore restore = prepare(image, mayDrop, migration);
    between(lifecycles, world, () -> restore.commit(marks));
  }

  /** Restores with no word to presentation. {@code finish} runs before any {@code afterRestore}. */
  public void rollBack(Image image, World world, Runnable finish) {
    endSetUp();
    Restore restore = prepare(image, name -> false, null);
    between(
        simulationLifecycles,
        world,
        () -> {
          restore.commit(
              isOwn(image) && image.unsaved != null ? marksBesideFragments : marksOfSimulation);
          finish.run();
        });
  }

  /** Calls each {@link Lifecycle#afterRollback}, and then throws what they threw. */
  public void endRollback(World world) {
    Failures failures = new Failures();
    callEach(lifecycles, lifecycle -> lifecycle.afterRollback(world), failures);
    failures.rethrow();
  }

  /** Gives the world the entities that it had at another moment, and changes nothing else. */
  public void swapEntities(Image own) {
    Restore restore = prepare(own, name -> false, null);
    whileFrozen(() -> restore.commitEntities(marksBesideFragments));
  }

  public boolean isOwn(Image image) {
    return image.origin == identity;
  }

  private Restore prepare(
      Image image, Predicate<String> mayDrop, @Nullable Consumer<SavedEntity> migration) {
    guard.openLoop();
    try {
      Matching matching = new Matching(image, declarations, codecs);
      Values values = new Values(matching, codecs, isOwn(image));
      return new Restore(services, owners, matching, values, mayDrop, migration);
    } finally {
      guard.closeLoop();
    }
  }

  /** Commits a restore between the calls that announce it and those that follow it. */
  private void between(List<Lifecycle> told, World world, Runnable commit) {
    List<Lifecycle> warned = new ArrayList<>();
    Failures failures = new Failures();
    try {
      for (Lifecycle lifecycle : told) {
        lifecycle.beforeRestore(world);
        warned.add(lifecycle);
      }
      guard.claim("world.restore");
      try {
        whileFrozen(commit);
      } finally {
        guard.release();
      }
    } catch (Throwable e) {
      failures.add(e);
    }
    // After a failure too, so that what beforeRestore tore down is put up again.
    callEach(warned, lifecycle -> lifecycle.afterRestore(world), failures);
    failures.rethrow();
  }

  private static void callEach(List<Lifecycle> all, Consumer<Lifecycle> call, Failures failures) {
    for (Lifecycle lifecycle : all) {
      try {
        call.accept(lifecycle);
      } catch (Throwable e) {
        failures.add(e);
      }
    }
  }

  private static List<Lifecycle> lifecyclesOf(
      Map<StatefulType, Object> instances, Predicate<StatefulType> which) {
    return instances.keySet().stream()
        .filter(which)
        .map(instances::get)
        .filter(Lifecycle.class::isInstance)
        .map(Lifecycle.class::cast)
        .collect(toList());
  }

  public Bundle export(long[] roots) {
    guard.checkAccess("world.export");
    Image image = new Image();
    image.schema = schemaName;
    image.renames = renames;
    Blueprint blueprint =
        Blueprint.ofSubtrees(storage, requireNonNull(roots, "The roots are null."));
    whileFrozen(() -> new Export(savers(), image).run(blueprint, roots));
    return new Bundle(image);
  }

  /** Returns the new roots. The caller has shut out other changes, and settles this one. */
  public long[] spawnAll(
      Bundle bundle, Predicate<String> mayDrop, Consumer<SavedEntity> migration) {
    Matching matching =
        new Matching(bundle.image(), declarations.subList(0, storage.types.count()), codecs);
    Import contents = new Import(storage.types, matching, new Values(matching, codecs, false));
    return contents
        .roots()
        .map(services.changes().builder.build(contents.read(mayDrop, migration), false))
        .toArray();
  }

  private TypeSaver[] savers() {
    if (savers == null) {
      savers =
          storage.types.all().stream()
              .map(type -> new TypeSaver(type.descriptor, codecs))
              .toArray(TypeSaver[]::new);
    }
    return savers;
  }

  /** Takes a snapshot even if commands are pending, and leaves those out. */
  public void capture(Image image) {
    image.clear();
    if (image.origin != identity) {
      image.origin = identity;
      image.buffers = new SavedType[savers().length];
    }
    image.schema = schemaName;
    image.renames = renames;
    Capture entities = new Capture(services, savers(), image);
    whileFrozen(
        () -> {
          entities.run();
          marks.capture(image);
          owners.capture(image);
        });
    image.isWhole = true;
  }

  /** Codecs and the like may read the world, but not move its rows. */
  private void whileFrozen(Runnable work) {
    guard.openLoop();
    try {
      work.run();
    } finally {
      guard.closeLoop();
    }
  }
}

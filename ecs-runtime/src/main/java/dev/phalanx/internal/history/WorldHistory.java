package dev.phalanx.internal.history;

import dev.phalanx.History;
import dev.phalanx.World;
import dev.phalanx.annotations.Write;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.StepListener;
import dev.phalanx.inspect.StepTracer;
import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.inspect.InspectedField;
import dev.phalanx.internal.inspect.StepListeners;
import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.snapshot.EntityCapture;
import dev.phalanx.internal.storage.entity.EntityTable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a moment before each step and logs the writes between them, within a budget. */
public final class WorldHistory implements History, StepListener, StepTracer {
  // Each step looks through them all for the one to drop.
  private static final int MAX_MOMENTS = 1000;
  // A moment, and the two that writes are found by.
  private static final int COPIES = 3;

  private final Services services;
  private final Guard guard;
  private final StepListeners listeners;
  private final EntityCapture capture;
  private final World.Builder bare;
  private final long maxBytes;
  private final Moments moments = new Moments();
  private final WriteLog log = new WriteLog();
  private @Nullable WriteFinder finder;
  private long finderBytes;
  private long restores = -1;
  private @Nullable World past;
  private @Nullable Image inPast;
  private @Nullable String failure;
  private volatile boolean isClosed;

  /** The builder makes a world with the same types that runs nothing. */
  public WorldHistory(
      Services services,
      List<Binding> bindings,
      StepListeners listeners,
      EntityCapture capture,
      World.Builder bare,
      long maxBytes) {
    if (maxBytes <= 0) {
      throw new IllegalArgumentException("maxBytes is " + maxBytes + ". Give a budget above zero.");
    }
    this.services = services;
    this.listeners = listeners;
    this.capture = capture;
    this.bare = bare;
    this.maxBytes = maxBytes;
    guard = services.storage().guard;
    finder = new WriteFinder(services.storage(), bindings, capture, log);
    listeners.addFirst(this);
    // The game may run processors by hand before its next step.
    services.tracers().add(this);
    beforeStep();
  }

  @Override
  public void beforeStep() {
    // Before anything is copied, since a world that is far too large could fill the heap.
    checkFits(COPIES * capture.leastBytes());
    record(
        writes -> {
          long step = services.clock().index();
          writes.types().forEach(type -> writes.compare(type, step, null));
          finderBytes = writes.bytes();
          moments.removeFrom(step);
          Image image = trim(maxBytes - moments.newestBytes(), 0);
          // What the past world was filled from is known by its identity, so it is not reused.
          image = image == null || image == inPast ? new Image() : image;
          capture.into(image);
          moments.add(image);
          trim(maxBytes, 1);
          log.removeUpTo(moments.stepOf(0));
          checkFits(bytes());
        });
  }

  @Override
  public StepTracer tracer() {
    return this;
  }

  @Override
  public void before(@Nullable Class<?> processor) {
    record(
        writes ->
            writes.writtenBy(processor).forEach(type -> writes.compare(type, nextStep(), null)));
  }

  @Override
  public void after(@Nullable Class<?> processor) {
    record(
        writes -> {
          writes.writtenBy(processor).forEach(type -> writes.compare(type, nextStep(), processor));
          trim(maxBytes, 1);
          if (bytes() > maxBytes) {
            // One step is left, in which the game runs processors by hand without end.
            log.removeCovered();
            checkFits(bytes());
          }
        });
  }

  @Override
  public long[] steps() {
    guard.checkAccess("history.steps");
    record(writes -> {});
    return moments.steps();
  }

  @Override
  public long bytes() {
    return moments.bytes() + log.bytes() + finderBytes;
  }

  @Override
  public Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  @Override
  public boolean keeps(FieldInfo field) {
    return savedIndexOf((InspectedField) field) >= 0;
  }

  @Override
  public World worldAt(long step) {
    guard.checkAccess("history.worldAt");
    Image image = moments.at(step);
    past = past == null ? bare.build() : past;
    if (inPast != image) {
      past.restore(image);
      inPast = image;
    }
    return past;
  }

  @Override
  public Map<Long, @Nullable Object> valuesOf(long entity, FieldInfo field) {
    guard.checkAccess("history.valuesOf");
    InspectedField kept = (InspectedField) field;
    return moments.valuesOf(entity, kept.owner, keptIndexOf(kept));
  }

  @Override
  public Optional<Write> lastWrite(long entity, FieldInfo field, long step) {
    guard.checkAccess("history.lastWrite");
    InspectedField kept = (InspectedField) field;
    int index = keptIndexOf(kept);
    record(writes -> writes.compare(kept.owner, nextStep(), null));
    return log.last(EntityTable.index(entity), kept.owner, index, step);
  }

  @Override
  public void close() {
    isClosed = true;
    listeners.remove(this);
  }

  /** Returns the first step before which a write made now can be seen. */
  private long nextStep() {
    return moments.size() == 0 ? services.clock().index() : moments.stepOf(moments.size() - 1) + 1;
  }

  /** A full heap, or what a codec throws, ends the history, and not the game. */
  private void record(Consumer<WriteFinder> work) {
    if (isClosed || finder == null) {
      return;
    }
    guard.openLoop();
    try {
      followRestore(finder);
      work.accept(finder);
    } catch (RuntimeException | OutOfMemoryError e) {
      finder = null;
      fail("The world could not be copied: " + e);
    } finally {
      guard.closeLoop();
    }
  }

  private void followRestore(WriteFinder writes) {
    if (restores != services.clock().restores()) {
      restores = services.clock().restores();
      // Only a rollback is known to go back along the same run.
      forgetFrom(services.paces().isReplaying() ? services.clock().index() : -1);
      writes.reset();
    }
  }

  private void forgetFrom(long step) {
    moments.removeFrom(step);
    log.removeAfter(step);
  }

  /** Thins the moments out until the log has half the room, and from then on drops the oldest. */
  private @Nullable Image trim(long limit, int atLeast) {
    Image dropped = null;
    while (moments.size() > atLeast
        && (bytes() > limit || moments.size() >= MAX_MOMENTS + atLeast)) {
      dropped =
          moments.remove(log.bytes() > (maxBytes - finderBytes) / 2 ? 0 : moments.leastMissed());
      log.removeUpTo(moments.size() == 0 ? Long.MAX_VALUE : moments.stepOf(0));
    }
    return dropped;
  }

  private void checkFits(long needed) {
    if (needed > maxBytes && !isClosed) {
      fail(
          String.format(
              Locale.ROOT,
              "One step of this world needs at least %,d bytes, but the budget is %,d. Give a larger one.",
              needed,
              maxBytes));
    }
  }

  private void fail(String reason) {
    failure = reason;
    close();
    forgetFrom(-1);
    finder = null;
    finderBytes = 0;
    past = null;
    inPast = null;
  }

  private int savedIndexOf(InspectedField field) {
    field.checkIsColumnOf(services.storage());
    return capture.saverOf(field.owner).indexOf(field.name());
  }

  private int keptIndexOf(InspectedField field) {
    int index = savedIndexOf(field);
    if (index < 0) {
      throw new IllegalArgumentException(
          field.owner
              + "."
              + field
              + " is not kept: it is transient or presentation, or needs a codec.");
    }
    return index;
  }
}

package dev.phalanx.internal.world;

import static java.util.Objects.requireNonNull;

import dev.phalanx.SignalListener;
import dev.phalanx.Snapshot;
import dev.phalanx.Subscription;
import dev.phalanx.Timeline;
import dev.phalanx.World;
import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.method.ObserverList;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.rollback.Rollback;
import dev.phalanx.internal.rollback.UnsavedValues;
import dev.phalanx.internal.signal.Hearsay;
import dev.phalanx.internal.snapshot.Snapshots;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a timeline's calls, and passes each to the part that it concerns. */
public final class WorldTimeline implements Timeline {
  private final World world;
  private final Services services;
  private final Guard guard;
  private final Snapshots snapshots;
  private final Rollback rollback;
  private final Hearsay hearsay;
  private final Set<Runnable> earlyListeners = new HashSet<>();
  private boolean isOpen = true;
  private boolean hasStepped;

  WorldTimeline(World world, Services services, Snapshots snapshots, ObserverList observers) {
    this.world = world;
    this.services = services;
    this.snapshots = snapshots;
    guard = services.storage().guard;
    rollback = new Rollback(services, snapshots, observers);
    hearsay = new Hearsay(guard);
    services.router().setHearsay(hearsay);
  }

  boolean isOpen() {
    return isOpen;
  }

  @Override
  public void beginStep(long step) {
    check("timeline.beginStep");
    hasStepped = true;
    hearsay.beginStep(step);
  }

  @Override
  public Snapshot save(@Nullable Snapshot reused) {
    check("timeline.save");
    Image image = reused == null ? new Image() : (Image) reused;
    UnsavedValues kept = unsavedOf(image);
    snapshots.snapshotInto(image);
    UnsavedValues unsaved = kept == null ? new UnsavedValues(services.storage()) : kept;
    unsaved.capture();
    image.unsaved = unsaved;
    return image;
  }

  @Override
  public void rollBack(long step, Snapshot state, Runnable replay) {
    checkNotReplaying("timeline.rollBack");
    Image image = Image.of(state);
    requireNonNull(replay, "replay is null");
    hearsay.beginReplay(step);
    try {
      if (hasStepped || snapshots.isOwn(image)) {
        rollback.run(image, unsavedOf(image), replay, world);
      } else {
        rollback.join(image, replay, world);
      }
    } finally {
      hearsay.endReplay();
    }
  }

  @Override
  public void confirm(long step) {
    checkNotReplaying("timeline.confirm");
    services.router().confirm(step);
  }

  @Override
  public <S> Subscription subscribeEarly(Class<S> type, SignalListener<? super S> listener) {
    check("timeline.subscribeEarly");
    Runnable cancel = services.router().subscribe(type, listener, true);
    earlyListeners.add(cancel);
    return new Registration(
        guard,
        () -> {
          earlyListeners.remove(cancel);
          cancel.run();
        });
  }

  @Override
  public void close() {
    if (isOpen) {
      isOpen = false;
      earlyListeners.forEach(Runnable::run);
      services.router().setHearsay(null);
    }
  }

  private @Nullable UnsavedValues unsavedOf(Image image) {
    return snapshots.isOwn(image) ? (UnsavedValues) image.unsaved : null;
  }

  private void check(String call) {
    guard.checkBetweenTicks(call);
    if (!isOpen) {
      throw new IllegalStateException(call + " was called on a closed timeline. Open a new one.");
    }
  }

  private void checkNotReplaying(String call) {
    check(call);
    if (world.isRollingBack()) {
      throw new IllegalStateException(
          call + " was called during a replay. Call it after rollBack returns.");
    }
  }
}

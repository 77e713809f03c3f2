package dev.phalanx.benchmarks.hosts;

import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.config.ActorConfig;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostSettings;
import dev.phalanx.host.config.ProjectileConfig;
import dev.phalanx.host.config.SoundConfig;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The oracle's host: an object that updates itself and then its children. */
final class PlainHost extends Body {
  private static final double RUN_OUT = 1e-5;
  private static final Body[] NO_THINGS = {};

  final long serial;
  final HostConfig config;
  Body[] things = NO_THINGS;
  int thingsLeft;
  boolean hasSpawned;
  boolean isFinished;

  /** The host that moves the thing that this one is on, if any. */
  @Nullable PlainHost carrier;

  private final HostSettings settings;
  private final boolean livesInBackend;
  private final float roll;
  private @Nullable Body parent;
  private @Nullable List<PlainHost> children;
  private @Nullable BackendObject object;
  private @Nullable Pose leftAt;
  private double timer;

  PlainHost(HostConfig config, @Nullable Body parent, Transform anchor, long serial, float roll) {
    this.config = config;
    this.parent = parent;
    this.serial = serial;
    this.roll = roll;
    settings = config.settings();
    livesInBackend =
        config instanceof FxConfig fx
            ? !fx.batched()
            : config instanceof ActorConfig || config instanceof SoundConfig;
    timer = settings.delay();
    if (parent == null) {
      moveTo(new Pose().set(anchor), null, settings.relative());
    }
  }

  void adopt(PlainHost child) {
    if (children == null) {
      children = new ArrayList<>(2);
    }
    children.add(child);
  }

  /**
   * Runs a step of this host and its subtree. Returns whether it stays in the list that holds it.
   */
  boolean update(PlainSkirmish game, boolean parentMoved, boolean parentDoomed) {
    boolean isDoomed = false;
    boolean moved = false;
    boolean wasChild = false;
    if (!isGone && parent != null) {
      if (!parent.isGone && (carrier == null || !carrier.isGone)) {
        motion = parent.motion;
        easing = parent.easing;
        moved =
            (parentMoved || !hasSpawned || carrier != null)
                && moveTo(
                    carrier == null ? parent.pose : carrier.pose, parent.tilt, settings.relative());
      } else {
        isDoomed =
            (parentDoomed && carrier == null) || settings.onParentGone() == OnParentGone.DESTROY;
        if (isDoomed || !hasSpawned) {
          end(game);
        }
        wasChild =
            carrier != null
                || (parent instanceof PlainHost host
                    && host.children != null
                    && host.children.contains(this));
        parent = null;
        motion = Motion.NONE;
      }
    }
    if (!isGone) {
      if (hasSpawned) {
        live(game, moved);
      } else {
        await(game);
      }
    }
    if (children != null) {
      updateAll(children, game, moved, isDoomed);
    }
    if (wasChild && !isGone) {
      game.detached.add(this);
    }
    return !isGone && !wasChild;
  }

  /** Updates hosts, and closes the gaps that those who leave make. */
  static void updateAll(
      List<PlainHost> hosts, PlainSkirmish game, boolean parentMoved, boolean isDoomed) {
    int kept = 0;
    for (int i = 0; i < hosts.size(); i++) {
      PlainHost host = hosts.get(i);
      if (host.update(game, parentMoved, isDoomed) && kept++ != i) {
        hosts.set(kept - 1, host);
      }
    }
    if (kept < hosts.size()) {
      hosts.subList(kept, hosts.size()).clear();
    }
  }

  void end(PlainSkirmish game) {
    isGone = true;
    despawnObject(game.backend);
    if (thingsLeft > 0) {
      game.unsettled.add(this);
    }
  }

  void despawnObject(HostBackend backend) {
    if (object != null) {
      backend.despawn(object);
      object = null;
    }
  }

  void visitSubtree(Consumer<PlainHost> visitor) {
    visitor.accept(this);
    if (children != null) {
      children.forEach(child -> child.visitSubtree(visitor));
    }
  }

  private void await(PlainSkirmish game) {
    if (timer > RUN_OUT) {
      timer -= Skirmish.STEP;
    } else if (roll >= game.chance(settings)) {
      end(game);
    } else {
      hasSpawned = true;
      timer = (double) settings.lifeSpan() - Skirmish.STEP;
      if (livesInBackend) {
        leftAt = settings.attached() ? null : new Pose().set(pose);
        spawnObject(game.backend);
      } else {
        thingsLeft = settings.quantity();
        things = new Body[thingsLeft];
        Arrays.setAll(things, index -> game.spawnThing(this));
      }
    }
  }

  private void live(PlainSkirmish game, boolean moved) {
    if ((settings.lifeSpan() >= 0 && timer <= RUN_OUT)
        || (livesInBackend ? isFinished : thingsLeft == 0)) {
      end(game);
      return;
    }
    timer -= Skirmish.STEP;
    if (!livesInBackend) {
      // A projectile would fly off a host that rests.
      if (settings.attached() && (moved || config instanceof ProjectileConfig)) {
        game.unsettled.add(this);
      }
    } else if (object == null) {
      spawnObject(game.backend);
    } else if (moved && settings.attached()) {
      game.backend.transform(serial, pose);
    }
  }

  private void spawnObject(HostBackend backend) {
    object =
        new BackendObject(
            serial, Entities.NONE, config.kind(), settings.asset(), settings.quantity());
    backend.spawn(object, leftAt == null ? pose : leftAt);
  }
}

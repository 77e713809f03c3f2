package dev.phalanx.host;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostSettings;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.internal.frame.Inherited;
import dev.phalanx.host.internal.frame.Interpolated;
import dev.phalanx.host.internal.frame.Shown;
import dev.phalanx.host.internal.kind.Kinds;
import dev.phalanx.host.internal.state.Child;
import dev.phalanx.host.internal.state.FollowsEntity;
import dev.phalanx.host.internal.state.HostPose;
import dev.phalanx.host.internal.state.HostState;
import dev.phalanx.host.internal.state.HostState.Attachment;
import dev.phalanx.host.internal.state.HostTimer;
import dev.phalanx.host.internal.state.Mount;
import dev.phalanx.host.internal.state.Odds;
import dev.phalanx.host.internal.state.SpawnedAt;
import dev.phalanx.host.space.Transform;
import java.util.ArrayList;
import java.util.List;

/**
 * The template of a host that the game keeps a handle to, for {@code world.spawn} or {@code
 * Commands}. It is destroyed when it ends, and destroying it cleans up what it spawned. For hosts
 * that are played and forgotten, send a {@link Play}, which uses the pools.
 */
public final class Host {
  private Host() {}

  /** Returns a host that follows an entity's {@link Transform}. */
  public static Template on(long entity, HostConfig config) {
    return unpooled(config, Attachment.EXTERNAL_ENTITY, entity, Transform.IDENTITY);
  }

  /** Returns a host that stays at a world anchor. */
  public static Template at(Transform anchor, HostConfig config) {
    return unpooled(config, Attachment.WORLD_ANCHOR, Entities.NONE, anchor.checked("The anchor"));
  }

  /** Returns a host that follows another host. If that is gone, it never spawns. */
  public static Template under(long parentHost, HostConfig config) {
    return unpooled(config, Attachment.PARENT_HOST, parentHost, Transform.IDENTITY);
  }

  static List<Object> parts(HostConfig config, HostState state, HostPose pose, HostTimer timer) {
    HostSettings settings = config.settings();
    Mount mount = new Mount(settings.relative(), settings.onParentGone());
    Odds odds = new Odds(settings.gate(), settings.state());
    List<Object> parts = new ArrayList<>(List.of(config, mount, odds, state, pose, timer));
    if (state.attachment().hasParentHost()) {
      parts.add(Child.class);
    }
    if (state.attachment().followsEntity()) {
      parts.add(FollowsEntity.class);
    }
    if (!settings.attached() && Kinds.livesInBackend(config)) {
      parts.add(SpawnedAt.class);
    }
    if (settings.attached() && settings.interpolated()) {
      parts.add(Interpolated.class);
      parts.add(Inherited.class);
      parts.add(Shown.class);
    }
    return parts;
  }

  // The serial, the roll, the due step and the link to a parent host are given when it enters the
  // world.
  private static Template unpooled(
      HostConfig config, Attachment attachment, long source, Transform anchor) {
    Template.Builder template = Template.builder();
    parts(
            config,
            HostState.waiting(config, attachment, source, false, 0, 0),
            HostPose.anchored(anchor, config),
            new HostTimer(config.settings().delay(), HostTimer.NOT_STARTED))
        .forEach(template::with);
    return template.build();
  }
}

package dev.phalanx.host.internal.state;

import dev.phalanx.OnParentGone;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.host.internal.state.HostState.Status;
import dev.phalanx.host.space.Transform;

/** How a host sits on what it follows, so that it can be resolved whatever its kind. */
@SharedFragment
@Renamed(from = "dev.phalanx.host.Mount")
public record Mount(Transform relative, OnParentGone onParentGone) {
  /** Returns what becomes of a host whose parent is gone. If it still runs, it is detached. */
  public Status afterLoss(Status status, boolean isParentCutOff) {
    if (isParentCutOff || onParentGone == OnParentGone.DESTROY) {
      return Status.CUT_OFF;
    }
    // One that has not spawned has nothing to leave behind, and never spawns.
    return status == Status.ACTIVE ? Status.ACTIVE : Status.ENDED;
  }
}

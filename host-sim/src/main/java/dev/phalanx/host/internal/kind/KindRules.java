package dev.phalanx.host.internal.kind;

import dev.phalanx.host.config.HostConfig;

/** What sets one kind of host apart. The lifecycle that all share is in {@code HostProcessor}. */
interface KindRules {
  /** Returns whether a config's hosts spawn backend objects, through ops, and not entities. */
  boolean livesInBackend(HostConfig config);
}

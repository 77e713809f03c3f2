package dev.phalanx.host.config;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** A host and the hosts that hang from it. */
public record HostTree(HostConfig config, List<HostTree> children) {
  /** Copies the list. */
  public HostTree {
    requireNonNull(config, "config is null");
    children = List.copyOf(children);
  }

  /** Returns a tree. */
  public static HostTree of(HostConfig config, HostTree... children) {
    return new HostTree(config, List.of(children));
  }
}

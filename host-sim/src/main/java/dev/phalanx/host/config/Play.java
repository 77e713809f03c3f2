package dev.phalanx.host.config;

import static java.util.Objects.requireNonNull;

import dev.phalanx.annotations.Signal;
import dev.phalanx.host.space.Transform;

/**
 * Asks for a tree of pooled hosts: on the addressed entity or host or, sent to {@code
 * Entities.NONE}, at a world anchor. {@link HostCatalog#define} makes it. Any method may send it,
 * parallel ones too.
 *
 * @param name the tree's name in the catalog
 * @param anchor where an anchor is
 */
@Signal
public record Play(String name, Transform anchor) {
  /** Refuses an anchor with NaN in it. */
  public Play {
    requireNonNull(name, "name is null");
    requireNonNull(anchor, "anchor is null").checked("The anchor");
  }

  /** Returns this request for another anchor. */
  public Play at(Transform anchor) {
    return new Play(name, anchor);
  }
}

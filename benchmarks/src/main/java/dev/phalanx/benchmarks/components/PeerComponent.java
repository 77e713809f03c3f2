package dev.phalanx.benchmarks.components;

/** A component of Artemis and Ashley. Dominion takes any object. */
public abstract class PeerComponent extends com.artemis.Component
    implements com.badlogic.ashley.core.Component {
  /** Called by Artemis in the pooled copy of these classes, which the build writes. */
  @SuppressWarnings("MissingOverride")
  protected void reset() {}
}

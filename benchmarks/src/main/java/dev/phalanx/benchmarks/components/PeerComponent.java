package dev.phalanx.benchmarks.components;

import com.artemis.Component;

/** A component of Artemis and Ashley. Dominion takes any object. */
public abstract class PeerComponent extends Component
    implements com.badlogic.ashley.core.Component {}

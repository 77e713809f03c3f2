package dev.phalanx.benchmarks.components;

import com.artemis.PooledComponent;

/** A component of Artemis and Ashley. Dominion takes any object. */
public abstract class PeerComponent extends PooledComponent
    implements com.badlogic.ashley.core.Component {}

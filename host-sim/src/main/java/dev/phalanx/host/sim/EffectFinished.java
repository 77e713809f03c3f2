package dev.phalanx.host.sim;

import dev.phalanx.annotations.Signal;
import dev.phalanx.host.backend.BackendObject;

/**
 * The backend's word to a host that its object is over. It is an input to the simulation, so only a
 * {@code STANDALONE} world heeds it.
 *
 * @param id the {@link BackendObject#id}
 */
@Signal
public record EffectFinished(long id) {}

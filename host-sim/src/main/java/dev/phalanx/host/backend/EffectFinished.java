package dev.phalanx.host.backend;

import dev.phalanx.annotations.Signal;

/**
 * The backend's word to a host that its object is over. It is an input to the simulation, so only a
 * {@code STANDALONE} world heeds it.
 *
 * @param id the {@link BackendObject#id}
 */
@Signal
public record EffectFinished(long id) {}

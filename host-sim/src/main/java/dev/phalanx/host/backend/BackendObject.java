package dev.phalanx.host.backend;

import dev.phalanx.host.config.HostKind;

/**
 * An effect, actor or sound that lives in the backend.
 *
 * @param id unique in a run. After a restore, an object that is spawned again has the id that it
 *     had
 * @param host its host, to address {@code EffectFinished} to
 * @param quantity how many copies this one object stands for
 */
public record BackendObject(long id, long host, HostKind kind, String asset, int quantity) {}

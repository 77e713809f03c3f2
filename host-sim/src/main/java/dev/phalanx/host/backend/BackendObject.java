package dev.phalanx.host.backend;

import dev.phalanx.host.config.HostKind;

/**
 * An effect, actor or sound that lives in the backend.
 *
 * @param id unique in a run. After a restore, an object that is spawned again has the id that it
 *     had. After a rollback, the id of one that was despawned may come again
 * @param host its host, to address {@code EffectFinished} to. A rollback may give it another
 * @param quantity how many copies this one object stands for
 */
public record BackendObject(long id, long host, HostKind kind, String asset, int quantity) {}

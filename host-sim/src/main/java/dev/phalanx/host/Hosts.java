package dev.phalanx.host;

import dev.phalanx.annotations.Schema;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.Play;

/**
 * The host layer's schema. A game includes it, and gives its builder a {@link HostCatalog} and a
 * {@link HostLoop} as subsystems.
 *
 * <p>A host is an entity that waits, spawns something, keeps it attached and cleans it up. Make one
 * by sending a {@link Play}, or by spawning a template from {@link Host}.
 */
@Schema
public interface Hosts {}

package dev.phalanx.host.internal.frame;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Renamed;

/**
 * A batched effect's place among its asset's batches.
 *
 * @param number from 1; 0 until it has one
 */
@Fragment(presentation = true)
@Renamed(from = "dev.phalanx.host.BatchSlot")
public record BatchSlot(int number) {}

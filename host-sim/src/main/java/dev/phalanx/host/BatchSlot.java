package dev.phalanx.host;

import dev.phalanx.annotations.Fragment;

/**
 * A batched effect's place among its asset's batches.
 *
 * @param number from 1; 0 until it has one
 */
@Fragment(presentation = true)
record BatchSlot(int number) {}

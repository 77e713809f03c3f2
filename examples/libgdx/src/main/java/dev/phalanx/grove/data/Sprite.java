package dev.phalanx.grove.data;

import dev.phalanx.annotations.Fragment;

/**
 * Where an entity is on the screen, which changes between steps. The simulation cannot read it.
 *
 * @param life which use of a pooled entity it was placed for; 0 before its first frame
 */
@Fragment(presentation = true)
public record Sprite(float x, float y, long life) {}

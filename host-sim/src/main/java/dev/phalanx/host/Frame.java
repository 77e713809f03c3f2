package dev.phalanx.host;

import dev.phalanx.annotations.Group;

/**
 * The hand-run group that runs once per display frame, outside the stages. Only presentation
 * processors belong in it.
 */
@Group(autoRegister = false)
public interface Frame {}

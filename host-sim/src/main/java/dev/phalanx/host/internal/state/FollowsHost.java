package dev.phalanx.host.internal.state;

import dev.phalanx.annotations.Tag;

/** On a spawned entity that is in play, and that its host may have to move. */
@Tag(sparse = true)
public record FollowsHost() {}

package dev.phalanx.host.internal.state;

import dev.phalanx.annotations.Tag;

/** On a running host that follows an entity. Only these must look at something in every step. */
@Tag(sparse = true)
public record FollowsEntity() {}

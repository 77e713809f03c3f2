package dev.phalanx.processor.model;

import java.util.List;
import java.util.Optional;

/** A group. Its chain of parents has no loop. */
public record GroupNode(
    Name name,
    long fingerprint,
    Optional<Name> parent,
    List<Name> before,
    List<Name> after,
    boolean autoRegister,
    float every) {}

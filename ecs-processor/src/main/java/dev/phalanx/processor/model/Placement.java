package dev.phalanx.processor.model;

import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Phase;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The elements of {@code @Processor}. An {@code every} of 0 stands for each tick. */
public record Placement(
    Phase phase,
    Optional<Name> group,
    List<Name> before,
    List<Name> after,
    List<Name> anyOrderWith,
    Set<Mode> modes,
    boolean mainThread,
    boolean autoRegister,
    boolean flushAfter,
    boolean presentation,
    float every) {}

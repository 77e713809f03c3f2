package dev.phalanx.processor.model;

import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Phase;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * All that ordering needs to know of a processor.
 *
 * @param sends the signals that its scheduled methods send
 * @param receives the signals of its {@code @OnSignal} methods
 * @param rowLocal whether it has scheduled methods and every one of them is row-local
 * @param hasState whether it is row-local and has a field that can change
 * @param unsafeSubsystems those that its scheduled methods take and only one thread may use
 */
public record ProcessorNode(
    Name name,
    long fingerprint,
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
    List<Access> accesses,
    List<Name> sends,
    List<Name> receives,
    boolean rowLocal,
    boolean hasState,
    List<Name> unsafeSubsystems,
    float every) {}

package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.model.Declaration;
import java.util.Map;
import javax.lang.model.element.Element;

/**
 * The result of reading a declaration in one round.
 *
 * @param faults at most one per element. The elements are good for this round only
 * @param isUnresolved whether it mentions something that a later round may bring
 * @param isSound whether the declaration is complete and valid, so that its code can be written
 */
public record Outcome(
    Declaration declaration, Map<Element, Fault> faults, boolean isUnresolved, boolean isSound) {}

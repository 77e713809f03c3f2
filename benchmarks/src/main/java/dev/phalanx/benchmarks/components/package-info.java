/**
 * The peers' components. One class serves all four, since each asks only for a supertype that adds
 * no fields. Artemis pools them; the others allocate.
 */
@NullMarked
package dev.phalanx.benchmarks.components;

import org.jspecify.annotations.NullMarked;

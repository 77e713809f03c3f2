/**
 * The peers' components. One class serves all four, since each asks only for a supertype that adds
 * no fields.
 */
@NullMarked
package dev.phalanx.benchmarks.components;

import org.jspecify.annotations.NullMarked;

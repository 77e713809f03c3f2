/**
 * The rules of the game workloads, which every side shares, and their play on plain objects. A unit
 * has a position, a velocity, a health and eight more floats.
 */
@NullMarked
package dev.phalanx.benchmarks.game;

import org.jspecify.annotations.NullMarked;

/** Pedestrians who walk, avoid each other, wait at lights, flee a siren and can be stunned. */
@NullMarked
package dev.phalanx.examples.plaza;

import org.jspecify.annotations.NullMarked;

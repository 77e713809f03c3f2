/** Moving entities whose fragments hold libGDX vectors. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.inline;

import org.jspecify.annotations.NullMarked;

/** Trees whose nodes are placed from their parents. A node's velocity serves as its offset. */
@NullMarked
package dev.phalanx.benchmarks.phalanx.tree;

import org.jspecify.annotations.NullMarked;

/** Change detection: which rows each method with {@code changed} has yet to see. */
@NullMarked
package dev.phalanx.internal.storage.watch;

import org.jspecify.annotations.NullMarked;

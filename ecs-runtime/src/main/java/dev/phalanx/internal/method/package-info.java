/** Processors' methods: binding their parameters, and running each kind over the storage. */
@NullMarked
package dev.phalanx.internal.method;

import org.jspecify.annotations.NullMarked;

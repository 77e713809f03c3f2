/** One world's entities, put together from the packages below this one. */
@NullMarked
package dev.phalanx.internal.storage;

import org.jspecify.annotations.NullMarked;

/** A schema's types as one world knows them, and the sorts of column that hold their data. */
@NullMarked
package dev.phalanx.internal.storage.type;

import org.jspecify.annotations.NullMarked;

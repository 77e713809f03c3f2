/** Works out what a schema holds, from the summaries of this compilation and of others. */
@NullMarked
package dev.phalanx.processor.assembly;

import org.jspecify.annotations.NullMarked;

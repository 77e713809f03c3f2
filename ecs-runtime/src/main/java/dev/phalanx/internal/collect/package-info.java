/** Collections that the JDK or Android lacks, such as those that do not box. */
@NullMarked
package dev.phalanx.internal.collect;

import org.jspecify.annotations.NullMarked;

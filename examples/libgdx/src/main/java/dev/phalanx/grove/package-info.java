/** Grove: a wizard against waves of slimes. Only the {@code desktop} package knows libGDX. */
@NullMarked
package dev.phalanx.grove;

import org.jspecify.annotations.NullMarked;

/** Pictures and sounds made in code, where a larger game would load files. */
@NullMarked
package dev.phalanx.grove.desktop.assets;

import org.jspecify.annotations.NullMarked;

/** {@link dev.phalanx.debugger.Debugger} serves a page that shows a world as it runs. */
@NullMarked
package dev.phalanx.debugger;

import org.jspecify.annotations.NullMarked;

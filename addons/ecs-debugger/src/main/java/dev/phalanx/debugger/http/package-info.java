/** The HTTP server and its guards. It knows nothing of worlds. */
@NullMarked
package dev.phalanx.debugger.http;

import org.jspecify.annotations.NullMarked;

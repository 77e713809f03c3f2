/** The codes of errors and warnings, and where they are reported. */
@NullMarked
package dev.phalanx.processor.diagnostics;

import org.jspecify.annotations.NullMarked;

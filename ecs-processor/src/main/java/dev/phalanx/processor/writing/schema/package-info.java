/** Writes a schedule down: as the generated schema class, and as Mermaid and DOT graphs. */
@NullMarked
package dev.phalanx.processor.writing.schema;

import org.jspecify.annotations.NullMarked;

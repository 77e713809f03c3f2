/** Templates and traits: recipes for entities, checked before any is spawned. */
@NullMarked
package dev.phalanx.examples.templates;

import org.jspecify.annotations.NullMarked;

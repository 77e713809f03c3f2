/** What a run keeps in the folder that its nodes share. */
@NullMarked
package dev.phalanx.zones.folder;

import org.jspecify.annotations.NullMarked;

/**
 * Templates from YAML and JSON files. Start at {@link dev.phalanx.gameplay.config.ConfigLoader}.
 */
@NullMarked
package dev.phalanx.gameplay.config;

import org.jspecify.annotations.NullMarked;

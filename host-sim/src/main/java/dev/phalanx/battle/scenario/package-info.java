/** Who fights, as plain data, and how that becomes templates, host trees and entities. */
@NullMarked
package dev.phalanx.battle.scenario;

import org.jspecify.annotations.NullMarked;

package dev.phalanx.battle;

import dev.phalanx.annotations.Schema;
import dev.phalanx.host.Hosts;

/** The battle's schema: this package and those below it, on top of the host layer. */
@Schema(include = Hosts.class)
interface Mass {}

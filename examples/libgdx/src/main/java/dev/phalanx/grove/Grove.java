package dev.phalanx.grove;

import dev.phalanx.annotations.Schema;
import dev.phalanx.host.Hosts;

/** All that is declared in this package and below, and the host layer. */
@Schema(include = Hosts.class)
interface Grove {}

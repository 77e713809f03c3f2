package dev.phalanx.benchmarks.phalanx.sprites;

import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;

/** Bodies with no processors, since a game draws between ticks. */
@Schema(include = Common.class)
interface Sprites {}

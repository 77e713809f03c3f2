package dev.phalanx.benchmarks.phalanx.iterate;

import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;

@Schema(include = Common.class)
interface Iterate {}

package dev.phalanx.benchmarks.phalanx.compute;

import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;

@Schema(include = Common.class)
interface Compute {}

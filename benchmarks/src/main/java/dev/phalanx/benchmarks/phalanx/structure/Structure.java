package dev.phalanx.benchmarks.phalanx.structure;

import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;

@Schema(include = Common.class)
interface Structure {}

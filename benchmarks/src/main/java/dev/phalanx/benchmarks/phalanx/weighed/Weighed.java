package dev.phalanx.benchmarks.phalanx.weighed;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;

/** A one-int fragment that is sparse, and one that is indexed. */
@Schema(include = Common.class)
public interface Weighed {
  /** Stored sparsely. */
  @Fragment(sparse = true)
  record Rare(int value) {}

  /** Has an index. */
  @Fragment
  record Serial(@Indexed int number) {}
}

package dev.phalanx.gameplay.replication;

import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.TypeInfo;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Brings what is about to be packed into the cache. A bubble's entities lie all over memory, and
 * packing one waits for each of its parts in turn, whereas these short loops wait for many at once.
 */
final class Prefetcher {
  static final int BATCH = 128;

  private static final int MAX_FIELDS = 16;

  private final Inspector inspector;
  private final FieldInfo[] fields;
  private final long[] entities = new long[BATCH];
  // Only written, which keeps the compiler from dropping the reads.
  private final double[] sink = new double[BATCH];

  Prefetcher(Inspector inspector, Layout layout) {
    this.inspector = inspector;
    fields =
        Arrays.stream(layout.types)
            .filter(type -> type.info.kind() == TypeInfo.Kind.FRAGMENT && !type.info.isSparse())
            .flatMap(type -> type.info.fields().stream())
            .filter(field -> field.isNumber() && !field.isTransient())
            .limit(MAX_FIELDS)
            .toArray(FieldInfo[]::new);
  }

  /** Takes up to a batch of the listed rows. */
  void run(Members members, int[] rows, int from, int count) {
    for (int i = 0; i < count; i++) {
      Member member = members.at(rows[from + i]);
      entities[i] = member.tracked.entity;
      sink[i] = touch(member.tracked.values) + touch(member.sent);
    }
    for (FieldInfo field : fields) {
      inspector.readNumbers(field, entities, count, sink);
    }
  }

  private static int touch(@Nullable Values values) {
    return values == null || values.bits.length == 0
        ? 0
        : (int) values.bits[values.bits.length - 1];
  }
}

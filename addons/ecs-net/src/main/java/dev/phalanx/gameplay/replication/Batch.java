package dev.phalanx.gameplay.replication;

import dev.phalanx.net.wire.Frame;
import java.net.ProtocolException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Changes to a client's replicas that are applied together or not at all. */
final class Batch {
  final Map<Long, Values> added = new LinkedHashMap<>();
  final Map<Replica, Values> modified = new LinkedHashMap<>();
  final Map<Long, Replica> removed = new LinkedHashMap<>();

  /** Reads the records of a state frame, and checks them against the replicas. */
  static Batch read(Frame in, Layout layout, Replicas replicas) throws ProtocolException {
    Batch batch = new Batch();
    Set<Long> seen = new HashSet<>();
    while (in.hasMore()) {
      long head = in.varint();
      long id = head >>> Protocol.OPERATION_BITS;
      int operation = (int) head & ((1 << Protocol.OPERATION_BITS) - 1);
      Replica replica = replicas.ofId(id);
      if (id == 0 || !seen.add(id)) {
        throw Frame.malformed("the network id " + id + " is zero or comes twice");
      } else if (operation == Protocol.ADD && replica == null) {
        Values values = new Values(layout);
        Delta.read(layout, in, values);
        batch.added.put(id, values);
      } else if (operation == Protocol.MODIFY && replica != null) {
        Values values = new Values(layout);
        values.copyFrom(replica.values);
        Delta.read(layout, in, values);
        batch.modified.put(replica, values);
      } else if (operation == Protocol.REMOVE && replica != null) {
        batch.removed.put(id, replica);
      } else {
        throw Frame.malformed(
            "operation "
                + operation
                + " is for the "
                + (replica == null ? "unknown" : "known")
                + " network id "
                + id);
      }
    }
    return batch;
  }
}

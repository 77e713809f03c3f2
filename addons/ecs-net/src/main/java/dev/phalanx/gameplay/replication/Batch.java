package dev.phalanx.gameplay.replication;

import dev.phalanx.Entities;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.RecordFormat;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongUnaryOperator;

/** Changes to a client's replicas that are applied together or not at all, and then signals. */
final class Batch {
  /** A signal that has been checked. It is built once the entities that it names are there. */
  static final class Signal {
    final long addressee;

    private final RecordFormat format;
    private final byte[] fields;

    private Signal(long addressee, RecordFormat format, Frame in) throws ProtocolException {
      this.addressee = addressee;
      this.format = format;
      int start = in.position();
      format.read(in, id -> Entities.NONE);
      fields = in.bytesSince(start);
    }

    Object build(LongUnaryOperator entities) throws ProtocolException {
      return format.read(Frame.ofBody(fields), entities);
    }
  }

  /** The server's time. */
  final double time;

  final Map<Long, Values> added = new LinkedHashMap<>();
  final Map<Replica, Values> modified = new LinkedHashMap<>();
  final Map<Long, Replica> removed = new LinkedHashMap<>();
  final List<Signal> signals = new ArrayList<>();

  private final Map<Replica, Double> restedUntil = new HashMap<>();

  Batch(double time) {
    this.time = time;
  }

  /** Reads the records of a state frame, and checks them against the replicas. */
  void read(Frame in, Layout layout, Delta delta, Replicas replicas) throws ProtocolException {
    Set<Long> seen = new HashSet<>();
    while (in.hasMore()) {
      long head = in.varint();
      long id = head >>> Protocol.OPERATION_BITS;
      int operation = (int) head & ((1 << Protocol.OPERATION_BITS) - 1);
      Replica replica = replicas.ofId(id);
      if (operation == Protocol.SIGNAL && (id == 0 || replica != null || added.containsKey(id))) {
        signals.add(new Signal(id, layout.signals.next(in), in));
      } else if (id == 0 || !seen.add(id)) {
        throw Frame.malformed("the network id " + id + " is zero or comes twice");
      } else if (operation == Protocol.ADD && replica == null) {
        Values values = new Values(layout);
        delta.read(in, values);
        added.put(id, values);
      } else if ((operation == Protocol.MODIFY || operation == Protocol.RESUME)
          && replica != null) {
        if (operation == Protocol.RESUME) {
          restedUntil.put(replica, time - in.varint("a time of rest", Long.MAX_VALUE) / 1e3);
        }
        Values values = new Values(layout);
        values.copyFrom(replica.values);
        delta.read(in, values);
        modified.put(replica, values);
      } else if (operation == Protocol.REMOVE && replica != null) {
        removed.put(id, replica);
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
  }

  /** Returns the last time at which a modified replica is known to have had its old values. */
  double heldUntil(Replica replica) {
    return restedUntil.getOrDefault(replica, replica.time);
  }
}

package dev.phalanx.host;

import dev.phalanx.Lifecycle;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.HostKind;
import dev.phalanx.host.config.HostSettings;
import dev.phalanx.host.config.SpawnGate;
import dev.phalanx.host.internal.LinkedLongMap;
import dev.phalanx.host.space.Transform;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/** The host layer's counters: serials, random streams, and how many hosts have spawned. */
@Subsystem
@Concurrent
public final class HostLedger implements Lifecycle {
  private static final int STATE_VERSION = 2;

  // How often each config has rolled in this round.
  private final LinkedLongMap<long[]> draws = new LinkedLongMap<>();
  private final long[] spawned = new long[HostKind.values().length];
  private long round;
  private long lastSerial;
  private long lastPoolOrder;

  HostLedger() {}

  /** Returns how many hosts of a kind have passed their gates and spawned. */
  public long spawned(HostKind kind) {
    return spawned[kind.ordinal()];
  }

  void countSpawn(HostKind kind) {
    spawned[kind.ordinal()]++;
  }

  long nextSerial() {
    return ++lastSerial;
  }

  long lastSerial() {
    return lastSerial;
  }

  long nextPoolOrder() {
    return ++lastPoolOrder;
  }

  /**
   * Gives every config a fresh stream. Done in each step, it lets the ledger forget all configs
   * without any of them repeating its rolls.
   */
  void nextRound() {
    round++;
    draws.clear();
  }

  /** Returns the next number from 0 up to 1 of a config's stream, which is SplitMix64. */
  float draw(HostSettings settings) {
    long stream = streamOf(settings) + mix(round);
    long count = ++counterOf(stream)[0];
    return (mix(stream + count * 0x9E3779B97F4A7C15L) >>> 40) * 0x1p-24f;
  }

  @Override
  public void save(DataOutput out) throws IOException {
    out.writeByte(STATE_VERSION);
    out.writeLong(round);
    out.writeLong(lastSerial);
    out.writeLong(lastPoolOrder);
    for (long count : spawned) {
      out.writeLong(count);
    }
    // Sorted, so that it saves the same everywhere.
    long[] streams = draws.keys();
    Arrays.sort(streams);
    out.writeInt(streams.length);
    for (long stream : streams) {
      out.writeLong(stream);
      out.writeLong(counterOf(stream)[0]);
    }
  }

  @Override
  public void load(DataInput in) throws IOException {
    int version = in.readUnsignedByte();
    if (version > STATE_VERSION) {
      throw new IOException("It was saved by a newer host layer. Upgrade Phalanx.");
    }
    // Version 1 had no rounds: all of its draws are in the first.
    round = version == 1 ? 0 : in.readLong();
    lastSerial = in.readLong();
    lastPoolOrder = in.readLong();
    for (int kind = 0; kind < spawned.length; kind++) {
      spawned[kind] = in.readLong();
    }
    draws.clear();
    for (int left = in.readInt(); left > 0; left--) {
      draws.put(in.readLong(), new long[] {in.readLong()});
    }
  }

  private long[] counterOf(long stream) {
    long[] counter = draws.get(stream);
    if (counter == null) {
      counter = new long[1];
      draws.put(stream, counter);
    }
    return counter;
  }

  // Spelled out, because a record's hashCode may differ from run to run.
  private static long streamOf(HostSettings settings) {
    Transform at = settings.relative();
    SpawnGate gate = settings.gate();
    BehaviourState state = settings.state();
    float[] numbers = {
      settings.quantity(),
      settings.delay(),
      settings.lifeSpan(),
      settings.attached() ? 1 : 0,
      settings.interpolated() ? 1 : 0,
      settings.onParentGone().ordinal(),
      state == null ? -1 : state.ordinal(),
      gate.fewAgents(),
      gate.probabilityAtFew(),
      gate.manyAgents(),
      gate.probabilityAtMany(),
      at.x(),
      at.y(),
      at.z(),
      at.qx(),
      at.qy(),
      at.qz(),
      at.qw(),
      at.scaleX(),
      at.scaleY(),
      at.scaleZ()
    };
    long stream = mix(settings.seed()) + settings.asset().hashCode();
    for (float number : numbers) {
      stream = mix(stream + Float.floatToIntBits(number));
    }
    return stream;
  }

  private static long mix(long value) {
    long mixed = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
    return mixed ^ mixed >>> 31;
  }
}

package dev.phalanx;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Turns the values of an object field into bytes and back, for hashes and snapshots. Equal state
 * must give equal bytes in every process. It is never given null.
 *
 * @param <T> the field's type
 */
public interface Codec<T> {
  /** Writes a value. */
  void write(T value, DataOutput out) throws IOException;

  /** Reads all that {@link #write} wrote, and returns a new value. */
  T read(DataInput in) throws IOException;
}

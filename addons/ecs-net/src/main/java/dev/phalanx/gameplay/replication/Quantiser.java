package dev.phalanx.gameplay.replication;

import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import dev.phalanx.net.wire.Shape;
import java.net.ProtocolException;

/**
 * Rounds one float or double field to multiples of a step, and sends a change as a number of steps.
 * The step is a power of two, so every multiple that rounding gives is exact, and both ends count
 * the same steps from it.
 */
final class Quantiser {
  static final int MAX_EXPONENT = 31;

  // From here on, a count of steps would be no shorter than a float.
  private static final double MAX_STEPS = 0x1p31;
  private static final int EXACT = 0;

  final int exponent;

  private final Slot slot;
  private final double step;
  private final double stepsPerUnit;

  Quantiser(Slot slot, int exponent) {
    this.slot = slot;
    this.exponent = exponent;
    step = Math.scalb(1.0, exponent);
    stepsPerUnit = 1 / step;
  }

  /** Returns the one with the largest step that keeps to an error. */
  static Quantiser within(double maxError, Slot slot) {
    if (!(maxError >= 1e-9 && maxError <= 1e9)) {
      throw new IllegalArgumentException(
          "The error to quantise to is " + maxError + ". Give one from 1e-9 to 1e9.");
    }
    return new Quantiser(slot, Math.getExponent(2 * maxError));
  }

  long round(long bits) {
    double steps = Math.rint(slot.number(bits) * stepsPerUnit);
    // Adding zero turns -0.0 into 0.0.
    return Math.abs(steps) < MAX_STEPS ? bitsOf(steps * step + 0.0) : bits;
  }

  /** Writes a rounded value, given the one that the client has. */
  void write(long before, long now, FrameWriter out) {
    double steps = Math.rint(slot.number(now) * stepsPerUnit);
    if (Math.abs(steps) < MAX_STEPS) {
      long change = (long) steps - stepsIn(before);
      out.varint(((change << 1) ^ (change >> 63)) + 1);
    } else {
      slot.shape.write(now, out.varint(EXACT));
    }
  }

  long read(long before, Frame in) throws ProtocolException {
    long code = in.varint(slot.name, 4 * (long) MAX_STEPS);
    if (code == EXACT) {
      return slot.shape.read(in, slot.name);
    }
    long change = ((code - 1) >>> 1) ^ -((code - 1) & 1);
    return bitsOf((double) (stepsIn(before) + change) * step);
  }

  private long stepsIn(long bits) {
    double steps = Math.rint(slot.number(bits) * stepsPerUnit);
    return Math.abs(steps) < MAX_STEPS ? (long) steps : 0;
  }

  private long bitsOf(double value) {
    return slot.shape.kind == Shape.Kind.FLOAT
        ? Float.floatToRawIntBits((float) value)
        : Double.doubleToRawLongBits(value);
  }
}

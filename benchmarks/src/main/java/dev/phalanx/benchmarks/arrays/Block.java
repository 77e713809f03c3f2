package dev.phalanx.benchmarks.arrays;

import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.stream.IntStream;

/** Positions and velocities in six arrays. */
final class Block {
  final float[] x;
  final float[] y;
  final float[] z;
  final float[] vx;
  final float[] vy;
  final float[] vz;

  Block(int first, int rows) {
    x = new float[rows];
    y = new float[rows];
    z = new float[rows];
    vx = new float[rows];
    vy = new float[rows];
    vz = new float[rows];
    for (int row = 0; row < rows; row++) {
      x[row] = Inputs.position(first + row);
      y[row] = 2 * x[row];
      z[row] = 3 * x[row];
      vx[row] = Inputs.velocity(first + row);
      vy[row] = 2 * vx[row];
      vz[row] = 3 * vx[row];
    }
  }

  void move(float delta) {
    for (int row = 0; row < x.length; row++) {
      x[row] += vx[row] * delta;
      y[row] += vy[row] * delta;
      z[row] += vz[row] * delta;
    }
  }

  long digest() {
    return IntStream.range(0, x.length)
        .mapToLong(row -> Digest.of(x[row], y[row], z[row], vx[row], vy[row], vz[row], 0))
        .sum();
  }
}

package dev.phalanx.gameplay.spawn;

import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Splits a count by weights, so that the shares sum to it exactly. */
final class Shares {
  private static final MathContext DIGITS = new MathContext(15);

  private Shares() {}

  /**
   * Returns each weight's share, rounded down. What is left goes to the largest remainders, and to
   * the earlier of equal ones.
   *
   * @throws IllegalArgumentException for a negative count or weight, or if no weight is above zero
   */
  static int[] of(int count, double... weights) {
    checkCount(count);
    // Decimal, so that weights of 0.1 and 0.3 split as 1 and 3 do, and huge ones cannot overflow.
    List<BigDecimal> exact = Arrays.stream(weights).mapToObj(Shares::decimal).collect(toList());
    BigDecimal total = exact.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
    if (total.signum() == 0) {
      throw new IllegalArgumentException("Nothing has a weight above zero. Give something one.");
    }
    int[] shares = new int[weights.length];
    BigDecimal[] remainders = new BigDecimal[weights.length];
    for (int i = 0; i < shares.length; i++) {
      BigDecimal[] split =
          exact.get(i).multiply(BigDecimal.valueOf(count)).divideAndRemainder(total);
      shares[i] = split[0].intValueExact();
      remainders[i] = split[1];
    }
    IntStream.range(0, shares.length)
        .boxed()
        .sorted(Comparator.comparing(i -> remainders[i].negate()))
        .limit(count - Arrays.stream(shares).sum())
        .forEach(i -> shares[i]++);
    return shares;
  }

  static void checkCount(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("The count is " + count + ". Give zero or more.");
    }
  }

  static double checkFactor(String name, double factor) {
    if (!Double.isFinite(factor) || factor < 0) {
      throw new IllegalArgumentException(
          "A " + name + " is " + factor + ". Give a finite number, zero or more.");
    }
    return factor;
  }

  // BigDecimal.valueOf goes through Double.toString, whose digits changed in JDK 19.
  private static BigDecimal decimal(double weight) {
    return new BigDecimal(checkFactor("weight", weight), DIGITS);
  }
}

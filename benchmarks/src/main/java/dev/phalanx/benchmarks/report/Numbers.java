package dev.phalanx.benchmarks.report;

import dev.phalanx.benchmarks.suite.Score;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** Prints numbers to no more digits than a benchmark can tell apart. */
public final class Numbers {
  private Numbers() {}

  /** Prints a value with its error, if it has one, and its unit. */
  public static String score(Score score, String unit) {
    return round(score.value(), 3)
        + (score.error() > 0 ? " ± " + round(score.error(), 2) : "")
        + " "
        + unit;
  }

  static String ratio(double ratio) {
    return round(ratio, 3) + "×";
  }

  static String round(double value, int digits) {
    return new DecimalFormat("#,##0.###", DecimalFormatSymbols.getInstance(Locale.ROOT))
        .format(BigDecimal.valueOf(value).round(new MathContext(digits)));
  }
}

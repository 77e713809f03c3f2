package dev.phalanx.gameplay.config;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Pattern;

/** Reads numbers exactly, as YAML 1.2 and JSON spell them. */
final class Numbers {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,4})?");
  private static final Pattern HEX = Pattern.compile("0[xX]\\p{XDigit}+");
  private static final Pattern OCTAL = Pattern.compile("0o[0-7]+");
  private static final Pattern WITH_COMMA =
      Pattern.compile("[-+]?[\\d.]*,\\d[\\d.,]*([eE][-+]?\\d+)?");
  private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2}\\.\\d{3}");

  private Numbers() {}

  static BigDecimal read(Node node, String subject) {
    if (node instanceof Node.Scalar scalar && scalar.text().length() <= Limits.NUMBER_LENGTH) {
      String text = scalar.text();
      int radix = HEX.matcher(text).matches() ? 16 : OCTAL.matcher(text).matches() ? 8 : 10;
      if (radix != 10 || DECIMAL.matcher(text).matches()) {
        if (!scalar.plain()) {
          throw node.mismatch(subject, "the number without quotes");
        }
        return radix == 10
            ? new BigDecimal(text)
            : new BigDecimal(new BigInteger(text.substring(2), radix));
      }
      if (WITH_COMMA.matcher(text).matches()) {
        throw decimalComma(node.at(), text);
      }
    }
    throw node.mismatch(subject, "a number, like 12 or 0.5");
  }

  static BigDecimal readWhole(Node node, String subject) {
    BigDecimal number = read(node, subject);
    if (number.stripTrailingZeros().scale() > 0
        || MAYBE_THOUSANDS.matcher(node.asName(subject)).matches()) {
      throw node.mismatch(subject, "a whole number, with no point or separator");
    }
    return number;
  }

  static ConfigException decimalComma(Location at, String text) {
    return at.fault(
        Names.shorten(text)
            + " has a decimal comma or a thousands separator. Write numbers like 1.5 and 1500.");
  }
}

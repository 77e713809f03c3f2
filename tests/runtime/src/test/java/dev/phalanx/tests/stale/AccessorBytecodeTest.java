package dev.phalanx.tests.stale;

import static com.google.common.truth.Truth.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.Predicate;
import java.util.spi.ToolProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * HotSpot must be able to inline an accessor whole with no profile to go by. Otherwise a loop runs
 * some thirty times slower in the launches where compilation overtakes profiling.
 */
class AccessorBytecodeTest {
  private static final int MAX_INLINE_SIZE = 35;
  private static final Predicate<String> ON_FAILURE =
      call -> call.contains("getClass") || call.contains("Cursors.stale");

  @ParameterizedTest
  @CsvSource({
    "UnitView, health",
    "UnitRef, setHealth",
    "UnitColumns, health",
    "UnitColumns$Writable, setHealth",
    "UnitsQuery$Row, unit",
    "UnitsQuery$Row, entity"
  })
  void anAccessorIsShortAndCallsNothingUnlessItThrows(String type, String method) {
    List<String> code = instructions(type, method);

    String last = code.get(code.size() - 1);
    assertThat(Integer.parseInt(last.substring(0, last.indexOf(':')))).isLessThan(MAX_INLINE_SIZE);
    assertThat(code.stream().filter(line -> line.contains("invoke")).filter(ON_FAILURE.negate()))
        .isEmpty();
  }

  private static List<String> instructions(String type, String method) {
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    String file = String.valueOf(Game.class.getResource(type + ".class"));
    assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", file))
        .isEqualTo(0);
    return listing
        .toString()
        .lines()
        .dropWhile(line -> !line.contains(" " + method + "("))
        .takeWhile(line -> !line.isBlank())
        .map(String::strip)
        .filter(line -> line.matches("\\d+: .*"))
        .toList();
  }
}

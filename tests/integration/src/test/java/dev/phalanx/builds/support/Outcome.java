package dev.phalanx.builds.support;

import static com.google.common.truth.Truth.assertWithMessage;

/** How a program ended, and all that it printed. */
public record Outcome(int status, String output) {
  /** Returns the output without its surrounding space, and fails unless the program succeeded. */
  public String succeeded() {
    assertWithMessage("%s", output).that(status).isEqualTo(0);
    return output.strip();
  }

  /** Returns the output, and fails if the program succeeded. */
  public String failed() {
    assertWithMessage("%s", output).that(status).isNotEqualTo(0);
    return output;
  }
}

package dev.phalanx.gameplay.config;

import java.util.Objects;
import java.util.function.Supplier;

/**
 * A place in a config file.
 *
 * @param line from 1, or 0 for the file as a whole
 */
public record Location(String file, int line) {
  /** Returns an exception to throw for a fault here. */
  public ConfigException fault(String reason) {
    return new ConfigException(this, reason, null);
  }

  /** Runs the game's own code on values from here, and blames them for what it throws. */
  <T> T attempt(String subject, Supplier<T> code) {
    try {
      return code.get();
    } catch (ConfigException e) {
      throw e;
    } catch (RuntimeException e) {
      String reason = Objects.requireNonNullElse(e.getMessage(), e.toString());
      throw new ConfigException(this, subject + " is refused: " + reason, e);
    }
  }

  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line;
  }
}

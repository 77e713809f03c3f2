package dev.phalanx.gameplay.config;

import org.jspecify.annotations.Nullable;

/** A config file was refused. The message is one line: {@code file:line: cause}. */
public final class ConfigException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String file;
  private final int line;

  ConfigException(Location location, String reason, @Nullable Throwable cause) {
    // A file's text must not break the line or steer a terminal.
    super((location + ": " + reason).replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}] *", " "), cause);
    file = location.file();
    line = location.line();
  }

  /** Returns where the fault is. */
  public Location location() {
    return new Location(file, line);
  }
}

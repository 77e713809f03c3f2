package dev.phalanx.gameplay.config;

import java.util.Map;

/** What a file gave for one {@link Form}, already checked. */
public final class Settings {
  private final Map<Setting<?>, Object> values;
  private final Location location;

  Settings(Map<Setting<?>, Object> values, Location location) {
    this.values = values;
    this.location = location;
  }

  /** Returns a setting's value, or its default. */
  public <T> T get(Setting<T> setting) {
    Object value = values.get(setting);
    if (value == null) {
      throw new IllegalArgumentException(
          "The setting " + setting + " is not part of this form. Pass the same object to Form.of.");
    }
    return setting.cast(value);
  }

  /** Returns where they were given, for faults that the game finds later. */
  public Location location() {
    return location;
  }
}

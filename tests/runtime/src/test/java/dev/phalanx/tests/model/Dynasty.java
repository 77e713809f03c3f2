package dev.phalanx.tests.model;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Subsystem;
import org.jspecify.annotations.Nullable;

/** State that generated code saves. */
@Subsystem
final class Dynasty {
  enum Era {
    PEACE,
    WAR,
    FAMINE
  }

  record Heir(@EntityId long head, int born) {}

  @Nullable Heir heir;
  @Nullable Era era;
  String motto = "";
  double wealth = 1;
}

package dev.phalanx.gameplay.config;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.time.DayOfWeek;
import java.util.List;
import org.junit.jupiter.api.Test;

class EnumSettingTest {
  private static List<DayOfWeek> read(Setting<DayOfWeek> day, String word) {
    Form<DayOfWeek> form = Form.of("days", settings -> settings.get(day), day);
    byte[] file = ("version: 1\ndays: [{day: " + word + "}]").getBytes(StandardCharsets.UTF_8);
    return ConfigLoader.builder()
        .list(form)
        .build()
        .load("days.yaml", new ByteArrayInputStream(file))
        .list(form);
  }

  @Test
  void aClassStandsForAllItsConstants() {
    assertThat(read(Setting.ofEnum("day", DayOfWeek.class), "monday"))
        .containsExactly(DayOfWeek.MONDAY);
  }

  @Test
  void anArrayAllowsOnlyItsOwn() {
    Setting<DayOfWeek> day = Setting.ofEnum("day", new DayOfWeek[] {DayOfWeek.SUNDAY});

    assertThat(read(day, "sunday")).containsExactly(DayOfWeek.SUNDAY);
    assertThrows(ConfigException.class, () -> read(day, "monday"));
    assertThrows(IllegalArgumentException.class, () -> Setting.ofEnum("day", new DayOfWeek[0]));
  }
}

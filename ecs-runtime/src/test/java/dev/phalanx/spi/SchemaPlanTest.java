package dev.phalanx.spi;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class SchemaPlanTest {
  @Test
  void aSchemaOfAnotherVersionIsRefusedBeforeItNamesADescriptor() {
    assertThat(assertThrows(IllegalStateException.class, () -> new SchemaPlan("demo.Game", 1)))
        .hasMessageThat()
        .startsWith("demo.Game was generated for interface version 1,");
  }
}

package dev.phalanx.internal.image;

import static com.google.common.truth.Truth.assertThat;

import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;

class Crc32cTest {
  @Test
  void itAgreesWithTheJdksAfterPiecesOfEveryLength() {
    Random random = new Random(1);
    Crc32c ours = new Crc32c();
    CRC32C theirs = new CRC32C();
    byte[] bytes = new byte[300];
    for (int length = 0; length <= bytes.length; length++) {
      random.nextBytes(bytes);
      ours.update(bytes, length);
      theirs.update(bytes, 0, length);
      assertThat(ours.value()).isEqualTo((int) theirs.getValue());
    }
  }
}

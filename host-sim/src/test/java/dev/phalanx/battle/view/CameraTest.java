package dev.phalanx.battle.view;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.battle.data.Bounds;
import java.util.List;
import org.junit.jupiter.api.Test;

class CameraTest {
  private final Camera camera = Camera.showing(new Bounds(10, 20, 100, 100), 400, 200);

  @Test
  void theWholeFieldFits() {
    assertThat(
            List.of(camera.pixelX(10), camera.pixelY(20), camera.pixelX(110), camera.pixelY(120)))
        .isEqualTo(List.of(100, 0, 300, 200));
  }

  @Test
  void theFieldStaysUnderThePointer() {
    assertThat(camera.dragged(30, 0).pixelX(10)).isEqualTo(130);
    for (float factor : new float[] {0, 3, 1e9f}) {
      Camera zoomed = camera.zoomed(factor, 100, 0);
      assertThat(List.of(zoomed.pixelX(10), zoomed.pixelY(20))).isEqualTo(List.of(100, 0));
    }
  }
}

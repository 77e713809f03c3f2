package dev.phalanx.tests.together;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.ChildOf;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Transient;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SpawnTogetherTest {
  @Schema
  interface Game {}

  @Fragment
  record Twin(@EntityId(onGone = OnGone.DESTROY) long other) {}

  @Processor
  static class Midwife {
    @Transient final List<String> seen = new ArrayList<>();

    @OnAdd(Twin.class)
    void born(SpawnTogetherTest_TwinView twin, SpawnTogetherTest_TwinLookup twins) {
      seen.add("whole: " + twins.has(twin.other()));
    }

    @OnRemove(Twin.class)
    void gone() {
      seen.add("gone");
    }
  }

  private final Midwife midwife = new Midwife();
  private final World world =
      SpawnTogetherTest_GameSchema.builder().threads(1).processor(midwife).build();

  @Test
  void observersMeetAllWholeAndLinked() {
    long[] twins =
        world.spawnTogether(
            2,
            own ->
                List.of(parts(new Twin(own[1]), ChildOf.parent(own[1])), parts(new Twin(own[0]))));
    world.flush();

    assertThat(midwife.seen).containsExactly("whole: true", "whole: true");
    assertThat(world.parent(twins[0])).isEqualTo(twins[1]);
    world.destroy(twins[0]);
    assertThat(world.count()).isEqualTo(0);
  }

  @Test
  void aFailureLeavesNothing() {
    refused(own -> List.of(), "parts for 0 entities");
    refused(own -> List.of(parts(new Twin(own[1])), parts("text")), "String");
    refused(own -> List.of(parts(ChildOf.parent(own[1])), parts(ChildOf.parent(own[0]))), "");
    refused(own -> List.of(parts(world.spawn()), parts()), "world.spawn was called");
    assertThrows(IllegalArgumentException.class, () -> world.spawnTogether(-1, own -> List.of()));
  }

  private void refused(Function<long[], List<Object[]>> parts, String message) {
    assertThat(assertThrows(RuntimeException.class, () -> world.spawnTogether(2, parts)))
        .hasMessageThat()
        .contains(message);
    assertThat(world.count()).isEqualTo(0);
    assertThat(midwife.seen).isEmpty();
    world.restore(world.snapshot());
  }

  private static Object[] parts(Object... parts) {
    return parts;
  }
}

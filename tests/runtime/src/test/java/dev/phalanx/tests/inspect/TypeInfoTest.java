package dev.phalanx.tests.inspect;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TypeInfoTest {
  @Schema
  interface Game {}

  enum Gait {
    WALK,
    RUN
  }

  record Point(float x, float y) {}

  @Fragment
  record Walker(Point at, @Renamed(from = "pace") Gait gait, @EntityId long leader) {}

  @Fragment
  static class Name {
    String text = "nobody";
    @Transient int uses = 3;
  }

  @Tag(sparse = true)
  record Picked() {}

  private final World world = TypeInfoTest_GameSchema.builder().threads(1).build();
  private final TypeInfo walker = world.inspect().type(Walker.class);

  @Test
  void describesTypesAndFlattenedFields() {
    assertThat(world.inspect().types().stream().map(TypeInfo::javaType))
        .containsExactly(Name.class, Picked.class, Walker.class)
        .inOrder();
    assertThat(world.inspect().type(Picked.class).kind()).isEqualTo(TypeInfo.Kind.SPARSE_TAG);
    assertThat(walker.fields().stream().map(FieldInfo::name))
        .containsExactly("at.x", "at.y", "gait", "leader")
        .inOrder();
    assertThat(walker.fields().get(2).formerNames()).containsExactly("pace");
    assertThat(walker.fields().stream().map(FieldInfo::isEntity))
        .containsExactly(false, false, false, true)
        .inOrder();
    assertThat(walker.fields().stream().map(FieldInfo::isNumber))
        .containsExactly(true, true, false, false)
        .inOrder();
  }

  @Test
  void buildsValuesOverTheirDefaultsAndTakesThemApart() {
    Object built = walker.create(Map.of("at.y", 2f, "gait", Gait.RUN));
    assertThat(built).isEqualTo(new Walker(new Point(0, 2), Gait.RUN, 0));
    assertThat(walker.valuesOf(built))
        .containsExactly("at.x", 0f, "at.y", 2f, "gait", Gait.RUN, "leader", 0L)
        .inOrder();
    TypeInfo name = world.inspect().type(Name.class);
    assertThat(name.valuesOf(name.create(Map.of("uses", 4))))
        .containsExactly("text", "nobody", "uses", 4);
  }

  @Test
  void namesWhatIsWrong() {
    assertThat(assertThrows(IllegalArgumentException.class, () -> walker.create(Map.of("x", 1f))))
        .hasMessageThat()
        .contains("no field \"x\". It has [at.x, at.y");
    assertThat(
            assertThrows(IllegalArgumentException.class, () -> walker.create(Map.of("at.x", 1.0))))
        .hasMessageThat()
        .contains("Walker.at.x was given a Double. Give it a float");
    assertThat(
            assertThrows(IllegalArgumentException.class, () -> world.inspect().type(Point.class)))
        .hasMessageThat()
        .contains("not declared");
  }
}

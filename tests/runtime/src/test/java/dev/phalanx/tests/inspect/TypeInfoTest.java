package dev.phalanx.tests.inspect;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Disabled;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnEnter;
import dev.phalanx.annotations.OnExit;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.MethodInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.List;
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

  @Fragment(sparse = true)
  record Hunt(@Indexed String call, @EntityId(onGone = OnGone.REMOVE) long prey, int turns) {}

  @Processor
  static class Hunting {
    @OnEnter(none = Picked.class)
    void start(TypeInfoTest_HuntView hunt) {}

    @OnExit(
        all = Hunt.class,
        any = {Name.class, Walker.class})
    void stop(@EntityId long self) {}

    @ForEach(changed = Walker.class)
    void listen(TypeInfoTest_HuntIndex hunts, TypeInfoTest_PickedLookup picked) {}
  }

  private final World world = TypeInfoTest_GameSchema.builder().threads(1).build();
  private final TypeInfo walker = world.inspect().type(Walker.class);

  @Test
  void describesTypesAndFlattenedFields() {
    assertThat(world.inspect().types().stream().map(TypeInfo::javaType))
        .containsExactly(Disabled.class, Hunt.class, Name.class, Picked.class, Walker.class)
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
  void tellsWhatIsSparseOrIndexedAndWhatBecomesOfAHolder() {
    TypeInfo hunt = world.inspect().type(Hunt.class);

    assertThat(hunt.kind()).isEqualTo(TypeInfo.Kind.FRAGMENT);
    assertThat(world.inspect().types().stream().filter(TypeInfo::isSparse).map(TypeInfo::javaType))
        .containsExactly(Hunt.class, Picked.class);
    assertThat(hunt.fields().stream().map(FieldInfo::isIndexed))
        .containsExactly(true, false, false)
        .inOrder();
    assertThat(hunt.fields().stream().map(FieldInfo::onGone))
        .containsExactly(OnGone.KEEP, OnGone.REMOVE, OnGone.KEEP)
        .inOrder();
  }

  @Test
  void describesObserversOfFiltersAndCountsAnIndexAsARead() {
    List<MethodInfo> methods = world.inspect().graphs().get(0).processors().get(0).methods();
    MethodInfo start = methods.get(0);
    MethodInfo stop = methods.get(1);

    assertThat(start.annotation()).isEqualTo(OnEnter.class);
    assertThat(start.subject()).isNull();
    assertThat(start.query().all()).containsExactly(Hunt.class);
    assertThat(start.query().none()).containsExactly(Picked.class);
    assertThat(stop.annotation()).isEqualTo(OnExit.class);
    assertThat(stop.query().any()).containsExactly(Name.class, Walker.class);
    assertThat(methods.get(2).reads()).contains(Hunt.class);
    assertThat(methods.get(2).skipsChunks()).isTrue();
  }

  @Test
  void findsReadsAndReportsSparseFragments() {
    long prey = world.spawn(Name.class);
    long hunter = world.spawn(Name.class, new Hunt("ho", prey, 3));
    Inspector inspector = world.inspect();

    assertThat(inspector.query(List.of(Hunt.class), List.of(), List.of()).page(0, 9))
        .asList()
        .containsExactly(hunter);
    assertThat(inspector.query(List.of(), List.of(), List.of(Hunt.class)).page(0, 9))
        .asList()
        .containsExactly(prey);
    assertThat(inspector.valuesOf(hunter, Hunt.class))
        .containsExactly("call", "ho", "prey", prey, "turns", 3);
    assertRefused(RuntimeException.class, () -> inspector.valuesOf(prey, Hunt.class), "Hunt");
    assertThat(inspector.archetypes()).hasSize(1);
    assertThat(inspector.report()).containsMatch("sparse type\n +1  Hunt\n +0  Picked\n");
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

package dev.phalanx.tests.templates;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.ChildOf;
import dev.phalanx.Template;
import dev.phalanx.Trait;
import dev.phalanx.World;
import dev.phalanx.tests.storage.Checks;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TemplatesTest {
  private static final Template CART =
      Template.builder().trait(new Wheels(10)).with(new Fleet("carts")).build();

  private final World world = GameSchema.builder().build();

  @AfterEach
  void spawnedStorageIsWhole() {
    Checks.assertWhole(world);
    world.close();
  }

  @Test
  void laterPartsOverrideATemplate() {
    long cart = world.spawn(CART, new Speed(11), new Fleet("own"), Flying.class);

    assertThat(world.get(cart, Speed.class)).isEqualTo(new Speed(11));
    assertThat(world.get(cart, Fleet.class)).isEqualTo(new Fleet("own"));
    assertThat(world.get(world.spawn(new Speed(11), CART), Speed.class)).isEqualTo(new Speed(10));
  }

  @Test
  void aChildsTraitReplacesItsParentsAndLeavesTheParentAlone() {
    Template plane =
        Template.builder().trait(new Wings()).trait(new Wheels(200)).parent(CART).build();

    assertThat(plane.parts()).containsExactly(new Speed(200), Flying.class, new Fleet("carts"));
    assertThat(CART.parts()).containsExactly(new Speed(10), new Fleet("carts"));
  }

  @Test
  void aLaterParentWinsWhetherItsValueIsGivenOrFromATrait() {
    Template slow = Template.builder().with(new Speed(5)).build();

    assertThat(Template.builder().parent(slow).parent(CART).build().get(Speed.class))
        .isEqualTo(new Speed(10));
    assertThat(Template.builder().parent(CART).parent(slow).build().get(Speed.class))
        .isEqualTo(new Speed(5));
  }

  private record Sprint(boolean isOn) implements Trait {
    @Override
    public void build(Parts parts) {
      if (isOn) {
        parts.add(new Speed(9));
      }
    }
  }

  @Test
  void anEarlierParentsValueReturnsWhenTheTraitThatOverrodeItIsReplaced() {
    Template slow = Template.builder().with(new Speed(5)).build();
    Template fast = Template.builder().trait(new Sprint(true)).build();

    assertThat(
            Template.builder().parent(slow).parent(fast).trait(new Sprint(false)).build().parts())
        .containsExactly(new Speed(5));
  }

  @Test
  void aChildsValueOverridesWhatItInheritsAlsoForItsOwnChildren() {
    Template fast = Template.builder().parent(CART).with(new Speed(20)).build();

    assertThat(Template.builder().parent(fast).build().get(Speed.class)).isEqualTo(new Speed(20));
  }

  @Test
  void traitsMayAgreeOnAValueAndAClassYieldsToIt() {
    Template template =
        Template.builder().parent(CART).trait(new Sails(10)).with(Speed.class).build();

    assertThat(template.get(Speed.class)).isEqualTo(new Speed(10));
  }

  @Test
  void twoValuesForOneFragmentNameBothTraits() {
    assertThat(refusalOf(Template.builder().parent(CART).trait(new Sails(5))))
        .contains("Speed[top=10] from Wheels and Speed[top=5] from Sails");
    assertThat(refusalOf(Template.builder().with(new Speed(1)).trait(new Sails(5))))
        .contains("Speed[top=1] from with(..) and Speed[top=5] from Sails");
  }

  @Test
  void anUnmetRequirementNamesTheTrait() {
    assertThat(refusalOf(Template.builder().trait(new Wings()))).contains("Wings requires Speed");
  }

  @Test
  void anInheritedTraitValidatesTheChildToo() {
    Template plane = Template.builder().trait(new Wings()).with(new Speed(200)).build();

    assertThat(refusalOf(Template.builder().parent(plane).trait(new Wheels(5))))
        .contains("Wings refuses it: too slow to take off");
  }

  @Test
  void spawnManyGivesEachEntityItsOwnDefaults() {
    long[] ships = world.spawnMany(Template.builder().trait(new Sails(5)).build(), 5000);
    world.get(ships[0], Cargo.class).goods.add("tea");

    assertThat(world.count(Speed.class, Cargo.class)).isEqualTo(5000);
    assertThat(world.get(ships[1], Cargo.class).goods).isEmpty();
    assertThat(world.get(ships[4999], Cargo.class).tons).isEqualTo(3);
    assertThat(world.get(ships[4999], Speed.class)).isEqualTo(new Speed(5));
  }

  @Test
  void aFailingInitialiserLeavesNoEntityOrLink() {
    long parent = world.spawn(CART);
    Template children = Template.builder().parent(CART).with(ChildOf.parent(parent)).build();

    assertThrows(
        IndexOutOfBoundsException.class,
        () -> world.spawnMany(children, 5000, (entity, i) -> Objects.checkIndex(i, 4500)));
    assertThrows(
        IllegalStateException.class,
        () -> world.spawnMany(children, 5, (entity, i) -> world.add(entity, Flying.class)));

    assertThat(world.count()).isEqualTo(1);
    assertThat(world.children(parent)).isEmpty();
  }

  @Test
  void spawnManyTakesZeroButNoLess() {
    assertThat(world.spawnMany(CART, 0)).isEmpty();
    assertThrows(IllegalArgumentException.class, () -> world.spawnMany(CART, -1));
  }

  @Test
  void anUndeclaredPartIsRefusedBeforeAnyIsAdded() {
    Template foreign = Template.builder().with(Flying.class).with("text").build();
    long cart = world.spawn(CART);

    assertThrows(IllegalArgumentException.class, () -> world.spawn(foreign));
    assertThrows(IllegalArgumentException.class, () -> world.add(cart, foreign));
    assertThrows(IllegalArgumentException.class, () -> world.commands().spawn(foreign));
    assertThat(world.count(Flying.class)).isEqualTo(0);
  }

  private static String refusalOf(Template.Builder builder) {
    return assertThrows(IllegalStateException.class, builder::build).getMessage();
  }
}

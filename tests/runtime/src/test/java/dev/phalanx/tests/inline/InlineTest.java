package dev.phalanx.tests.inline;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Saves.throughBytes;
import static java.util.Objects.requireNonNull;

import dev.phalanx.Template;
import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Inline;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Spatial;
import dev.phalanx.annotations.Transient;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class InlineTest {
  private final World world = GameSchema.builder().build();

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void anInlineObjectIsStoredAsItsFields() {
    long entity = world.spawn(Body.class);
    world.tick(2);

    assertThat(world.get(entity, Body.class).position.toString()).isEqualTo("(7.0, 10.0)");
    assertThat(BodyLookup.of(world).positionY(entity)).isEqualTo(10);
    Vector out = new Vector();
    assertThat(BodyLookup.of(world).position(entity, out)).isSameInstanceAs(out);
    assertThat(out.x).isEqualTo(7);
    assertThat(world.inspect().valuesOf(entity, Body.class))
        .containsExactly("position.x", 7f, "position.y", 10f, "velocity.x", 3f, "velocity.y", 4f);
  }

  @Test
  void noPathKeepsTheCallersObject() {
    Body body = new Body();
    Vector aim = new Vector(5, 5);
    Template template = Template.builder().with(body).with(new Aim(aim)).build();
    long added = world.spawn();
    world.commands().spawn(body, new Aim(aim));
    world.commands().add(added, body);
    world.commands().add(added, new Aim(aim));
    world.spawn(body, new Aim(aim));

    body.position.x = 99;
    body.velocity.x = 99;
    aim.x = 99;
    requireNonNull(template.get(Aim.class)).at().x = 99;
    world.spawnMany(template, 2);
    world.flush();
    world.get(added, Body.class).position.x = 99;
    world.copy(added);
    world.spawnAll(world.export(added));
    world.restore(throughBytes(world.snapshot()));

    List<Float> values = new ArrayList<>();
    for (long entity : world.inspect().query(List.of(), List.of(), List.of()).page(0, 100)) {
      values.add(
          BodyLookup.of(world).positionX(entity)
              + BodyLookup.of(world).velocityX(entity)
              + AimLookup.of(world).atX(entity));
    }
    assertThat(values).isEqualTo(Collections.nCopies(7, 1f + 3 + 5));
  }

  @Test
  void objectsInsideAnInlineOneAreInlineTooAndASharedDefaultIsLeftAlone() {
    long entity = world.spawn(Area.class);
    Box box = new Box();
    box.high.y = 8;
    box.label = "roof";
    AreaLookup.Writable.of(world).setBox(entity, box);
    AreaLookup.Writable.of(world).setAnchorX(entity, 4);

    Area area = world.get(entity, Area.class);

    assertThat(List.of(area.box.high.y, area.box.label, area.anchor.x))
        .containsExactly(8f, "roof", 4f)
        .inOrder();
    assertThat(Vector.ZERO.x).isEqualTo(0);
  }

  @Test
  void aFinalFieldThatEveryInstanceSharesIsRefused() {
    assertRefused(
        IllegalStateException.class,
        () -> world.spawn(Aliased.class),
        "Aliased.at is final",
        "the same one in every instance");
    assertRefused(NullPointerException.class, () -> world.spawn(new Aim(null)), "Aim.at is null");
    assertThat(world.count()).isEqualTo(0);
  }

  @Test
  void anInlineVectorCanPlaceASpatialQuery() {
    long entity = world.spawn(Body.class);
    BodiesQuery.Near near = BodiesQuery.near(world);
    BodiesQuery.of(world).single().body().setPosition(new Vector(50, 50));

    near.within(50, 50, 1);

    assertThat(near.next()).isTrue();
    assertThat(near.entity()).isEqualTo(entity);
    assertThat(near.body().position(new Vector()).x).isEqualTo(50);
  }

  @Test
  void accessorsHaveTheDefaultMethodsOfTheirInterfaces() {
    long entity = world.spawn(new Health(0, 10));
    assertThat(PatientsQuery.of(world).single().health().isDead()).isTrue();
    world.tick(0);
    assertThat(world.get(entity, Health.class).isDead()).isFalse();
    world.tick(0);

    assertThat(world.get(entity, Health.class).hp()).isEqualTo(10);
    assertThat(Healing.class.isAssignableFrom(HealthView.class)).isFalse();
  }
}

@Schema
interface Game {}

final class Vector {
  static final Vector ZERO = new Vector();

  float x;
  float y;

  Vector() {}

  Vector(float x, float y) {
    this.x = x;
    this.y = y;
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ")";
  }
}

final class Box {
  final Vector low = new Vector();
  final Vector high = new Vector(1, 1);
  String label = "";
}

@Fragment
final class Body {
  @Inline final Vector position = new Vector(1, 2);
  @Inline Vector velocity = new Vector(3, 4);
}

@Fragment
record Aim(@Inline Vector at) {}

@Fragment(sparse = true)
final class Area {
  @Inline final Box box = new Box();
  @Inline Vector anchor = Vector.ZERO;
}

@Fragment
final class Aliased {
  @Inline final Vector at = Vector.ZERO;
}

interface Living {
  int hp();

  default boolean isDead() {
    return hp() <= 0;
  }
}

interface Healing extends Living {
  int most();

  void setHp(int hp);

  default void heal(int points) {
    setHp(Math.min(most(), hp() + points));
  }
}

@Fragment(accessors = {Living.class, Healing.class})
record Health(int hp, int most) implements Living {}

@Query
interface Patients {
  HealthView health();
}

@Query
@Spatial(
    value = Body.class,
    cell = 4,
    axes = {"position.x", "position.y"})
interface Bodies {
  BodyRef body();
}

@Processor
final class Moving {
  @Transient private final Vector scratch = new Vector();

  @ForEach
  void move(BodyRef body, Tick tick) {
    body.setPositionX(body.positionX() + body.velocityX() * tick.delta());
    body.position(scratch).y += body.velocityY() * tick.delta();
    body.setPosition(scratch);
  }

  @ForEach
  void heal(HealthRef health) {
    health.heal(7);
  }
}

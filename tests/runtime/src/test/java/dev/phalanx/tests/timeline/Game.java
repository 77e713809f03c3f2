package dev.phalanx.tests.timeline;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Commands;
import dev.phalanx.Lifecycle;
import dev.phalanx.Signals;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnEnter;
import dev.phalanx.annotations.OnExit;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

@Schema
interface Game {}

enum Breed {
  ORC,
  ELF
}

@Fragment
record Monster(Breed breed, float x, int ticksLeft) {}

@Fragment
record Name(@Transient @Nullable String cached) {}

@Tag(sparse = true)
interface Burning {}

@Fragment(presentation = true)
record Sprite(@Nullable String texture, int frames) {}

@Signal
record Died(Breed breed) {}

@Processor
final class Ageing {
  @ForEach
  void age(@EntityId long entity, MonsterRef monster, Commands commands, Signals<Died> deaths) {
    monster.setX(monster.x() + 1);
    monster.setTicksLeft(monster.ticksLeft() - 1);
    if (monster.ticksLeft() <= 0) {
      deaths.send(entity, new Died(monster.breed()));
      commands.destroy(entity);
    }
  }
}

/** Counts its visits, and writes a fragment with a transient field. */
@Processor
final class Naming {
  @ForEach(changed = Title.class)
  void name(TitleView title, NameRef name, @Write Herald herald) {
    name.setCached(title.text());
    herald.calls++;
  }

  @ForEach(changed = Title.class)
  void celebrate(Commands commands) {
    commands.spawn(Burning.class);
  }
}

@Fragment
record Title(String text) {}

@Subsystem
final class Herald {
  int calls;
}

@Subsystem(presentation = true)
final class Screen implements Lifecycle {
  final Map<Long, Breed> loaded = new HashMap<>();
  final Set<Long> flames = new HashSet<>();
  final List<String> log = new ArrayList<>();

  @Override
  public void beforeRestore(World world) {
    log.add("restore");
  }

  @Override
  public void afterRollback(World world) {
    log.add("rolled back");
  }
}

@Processor(phase = Phase.FRAME_END, presentation = true)
final class Drawing {
  @ForEach
  void draw(SpriteRef sprite) {
    sprite.setFrames(sprite.frames() + 1);
  }

  @OnSignal
  void mourn(Died died, @Write Screen screen) {
    screen.log.add("mourn " + died.breed());
  }

  @OnAdd(Sprite.class)
  void load(@EntityId long entity, MonsterView monster, SpriteRef sprite, @Write Screen screen) {
    sprite.setTexture(monster.breed().name());
    assertThat(screen.loaded.put(entity, monster.breed())).isNull();
    screen.log.add("load " + monster.breed());
  }

  @OnRemove(Sprite.class)
  void dispose(@EntityId long entity, SpriteView sprite, @Write Screen screen) {
    assertThat(screen.loaded.remove(entity).name()).isEqualTo(sprite.texture());
    screen.log.add("dispose " + sprite.texture());
  }

  @OnEnter(all = Burning.class)
  void light(@EntityId long entity, @Write Screen screen) {
    assertThat(screen.flames.add(entity)).isTrue();
  }

  @OnExit(all = Burning.class)
  void douse(@EntityId long entity, @Write Screen screen) {
    assertThat(screen.flames.remove(entity)).isTrue();
  }
}

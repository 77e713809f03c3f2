package dev.phalanx.tests.trees;

import dev.phalanx.Commands;
import dev.phalanx.Hierarchy;
import dev.phalanx.Reservations;
import dev.phalanx.Template;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnEnter;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

@Schema
interface Game {}

@Fragment
record Name(@Indexed String text) {}

@Fragment(sparse = true)
record Target(@EntityId(onGone = OnGone.REMOVE) long entity) {}

enum Metal {
  IRON,
  GOLD
}

record Coin(Metal metal, @Nullable Integer year, @EntityId long minter) {}

@Fragment
final class Purse {
  final List<Coin> coins = new ArrayList<>();
  Map<String, int[]> debts = new HashMap<>();
  @Transient String cached = "fresh";
}

@Fragment
final class Luck {
  Random dice = new Random(1);
}

@Fragment(presentation = true)
record Tint(int rgb) {}

@SharedFragment
record Banner(@EntityId long bearer) {}

@SharedFragment
final class Treasury {
  int gold;
}

@ChunkFragment
final class Bounds {
  int size = 3;
}

@Tag
record Armed() {}

@Tag(sparse = true)
record Picked() {}

@Subsystem
@Transient
final class Log {
  final List<String> lines = new ArrayList<>();
}

@Processor
final class Watching {
  @OnAdd(Name.class)
  void named(@EntityId long entity, NameView name, Hierarchy tree, @Write Log log) {
    log.lines.add(name.text() + " with " + tree.children(entity).length);
  }

  @OnRemove(Name.class)
  void unnamed(NameView name, @Write Log log) {
    log.lines.add("lost " + name.text());
  }

  @OnEnter(all = Armed.class)
  void armed(@Write Log log) {
    log.lines.add("armed");
  }
}

@Processor(autoRegister = false)
final class Hasty {
  @Execute
  void write(Reservations reservations, Commands commands, NameLookup.Writable names) {
    long entity = reservations.reserve();
    commands.build(
        entity,
        Template.builder().with(Name.class).build(),
        (built, world) -> world.set(built, new Name(built == entity ? "kept" : "lost")));
    names.setText(entity, "too soon");
  }
}

package dev.phalanx.tests.observers;

import dev.phalanx.Commands;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

@Schema
interface Game {}

@Fragment
record Health(int points) {}

@Fragment
record Name(String text) {}

@Tag
record Poisoned() {}

@Tag
record Unseen() {}

@Tag(sparse = true)
record Selected() {}

@SharedFragment
record Side(int number) {}

@Query
interface Named {
  NameView name();
}

/** What the observers saw, and what a test has them do. */
@Subsystem
@Transient
class Script {
  final List<String> seen = new ArrayList<>();
  BiConsumer<Long, Commands> onAdd = (entity, commands) -> {};
  BiConsumer<Long, Commands> onRemove = (entity, commands) -> {};
}

@Processor
class Medic {
  @OnAdd(Health.class)
  void admitted(
      @EntityId long entity,
      NameView name,
      HealthView health,
      @Write Script script,
      Commands commands) {
    script.seen.add("+" + name.text() + health.points());
    script.onAdd.accept(entity, commands);
  }

  @OnRemove(Health.class)
  void discharged(
      @EntityId long entity,
      NameView name,
      HealthView health,
      @Write Script script,
      Commands commands) {
    script.seen.add("-" + name.text() + health.points());
    script.onRemove.accept(entity, commands);
  }
}

// Its name is before Medic's, and so is its type's, so only the schedule puts it second.
@Processor(after = Medic.class)
class Auditor {
  @OnAdd(value = Health.class, all = Poisoned.class, none = Selected.class)
  void poisoned(@Write Script script) {
    script.seen.add("audit");
  }

  @OnAdd(Selected.class)
  void selected(NameView name, @Write Script script) {
    script.seen.add("select " + name.text());
  }

  @OnRemove(Selected.class)
  void deselected(NameView name, @Write Script script) {
    script.seen.add("deselect " + name.text());
  }

  @OnAdd(Side.class)
  void joined(Side side, @Write Script script) {
    script.seen.add("join " + side.number());
  }

  @OnRemove(Side.class)
  void left(Side side, @Write Script script) {
    script.seen.add("leave " + side.number());
  }
}

package dev.phalanx.tests.scatteredmodel;

import static com.google.common.truth.Truth.assertWithMessage;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world of the realm that takes steps. Its storage is checked after each. */
final class Run implements AutoCloseable {
  record Seen(long entity, List<@Nullable Object> values) {}

  /** All that one step showed, in the order in which it happened. */
  record Outcome(Map<Watch, List<Seen>> visits, List<Hook.Call> calls, int refusals, long hash) {}

  final World world;
  final Script script;
  int refusals;
  private Map<Watch, List<Seen>> visits = new EnumMap<>(Watch.class);

  /** Only a crowded world waits for its helpers, as a small one may never get any. */
  Run(int threads, Mode mode, boolean waitsForHelpers) {
    script = new Script(waitsForHelpers ? threads : 1);
    world =
        RealmSchema.builder()
            .threads(threads)
            .mode(mode)
            .subsystem(Script.class, script)
            .codec(BitSet.class, Types.BITS)
            .build();
    world.subscribe(
        Visit.class,
        (entity, visit) ->
            visits
                .computeIfAbsent(visit.watch(), watch -> new ArrayList<>())
                .add(new Seen(entity, visit.seen())));
    for (Selection selection : Selection.values()) {
      script.queries.put(selection, selection.in(world));
    }
  }

  Outcome apply(Step step) {
    visits = new EnumMap<>(Watch.class);
    script.calls.clear();
    refusals = 0;
    step.applyTo(this);
    assertWhole(world);
    return new Outcome(visits, List.copyOf(script.calls), refusals, world.hash());
  }

  void restore(Snapshot snapshot) {
    script.calls.clear();
    world.restore(snapshot);
    assertWhole(world);
    assertWithMessage("observers of a restore").that(script.calls).isEmpty();
  }

  @Override
  public void close() {
    script.calls.clear();
    world.close();
    assertWithMessage("observers of a close").that(script.calls).isEmpty();
  }
}

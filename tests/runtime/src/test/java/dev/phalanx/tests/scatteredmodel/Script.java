package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.EntityQuery;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.tests.model.Crew;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The test's line to the processors. None takes it with {@code @Write}, so restores are exact. */
@Subsystem
@Transient
@Concurrent
final class Script {
  final Crew watchers;
  final Crew trees;
  final Crew denseWriters;
  final Crew sparseWriters;
  final List<Hook.Call> calls = new ArrayList<>();
  final Map<Selection, EntityQuery> queries = new EnumMap<>(Selection.class);
  Plan plan = Plan.NOTHING;

  Script(int threads) {
    watchers = new Crew(threads);
    trees = new Crew(threads);
    denseWriters = new Crew(threads);
    sparseWriters = new Crew(threads);
  }

  List<Crew> crews() {
    return List.of(watchers, trees, denseWriters, sparseWriters);
  }

  void note(Hook hook, SerialView serial, @Nullable Object... seen) {
    calls.add(new Hook.Call(serial.number(), hook, Arrays.asList(seen)));
  }
}

package dev.phalanx.debugger.api;

import dev.phalanx.World;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.inspect.Timings;

/** The timings, and the switches that are off. */
final class Costs {
  private final World world;
  private final Names names;

  Costs(World world, Names names) {
    this.world = world;
    this.names = names;
  }

  Json all() {
    return of(world.inspect().timings());
  }

  Json withTimeline() {
    Timings timings = world.inspect().timings();
    return of(timings).put("timeline", timings.timeline().stream().map(this::span).toList());
  }

  private Json of(Timings timings) {
    return new Json()
        .put("steps", timings.steps())
        .put(
            "off",
            names.switches().stream()
                .filter(type -> !world.isEnabled(type))
                .map(names::of)
                .toList())
        .put(
            "ran",
            timings.timeline().stream()
                .flatMap(span -> span.processors().stream())
                .distinct()
                .map(names::of)
                .toList())
        .put("whole", cost(timings.total()))
        .put("flushes", cost(timings.flushes()))
        .put(
            "costs",
            timings.processors().entrySet().stream()
                .map(entry -> cost(entry.getValue()).put("name", names.of(entry.getKey())))
                .toList());
  }

  private Json cost(Timings.Cost cost) {
    return new Json()
        .put("steps", cost.steps())
        .put("p50", cost.p50())
        .put("p99", cost.p99())
        .put("commands", cost.commands())
        .put("signals", cost.signals())
        .put("fusedWith", names.of(cost.fusedWith()));
  }

  private Json span(Timings.Span span) {
    return new Json()
        .put("processors", names.of(span.processors()))
        .put("thread", span.thread())
        .put("start", span.start())
        .put("nanos", span.nanos());
  }
}

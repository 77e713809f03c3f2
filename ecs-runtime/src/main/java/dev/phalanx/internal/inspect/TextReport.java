package dev.phalanx.internal.inspect;

import dev.phalanx.inspect.ArchetypeInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.ProcessorInfo;
import dev.phalanx.inspect.Timings;
import dev.phalanx.inspect.TypeInfo;
import dev.phalanx.internal.names.SourceName;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes a world's archetypes, sparse types and timings for a log. */
final class TextReport {
  private static final int MAX_ARCHETYPES = 20;

  private final StringBuilder text = new StringBuilder();

  private TextReport() {}

  static String of(Inspector inspector, long step) {
    TextReport report = new TextReport();
    report.line("%s at step %,d", inspector.schemaName(), step);
    report.archetypes(inspector.archetypes());
    report.sparseTypes(inspector);
    report.switches(inspector);
    report.timings(inspector.timings());
    return report.text.toString();
  }

  private void archetypes(List<ArchetypeInfo> all) {
    line("\n%10s %7s %5s %10s  %s", "entities", "chunks", "fill", "KiB", "archetype");
    all.stream()
        .sorted(Comparator.comparingInt(ArchetypeInfo::count).reversed())
        .limit(MAX_ARCHETYPES)
        .forEach(archetype -> sum(List.of(archetype), names(archetype.types())));
    sum(all, "total of " + all.size() + (all.size() > MAX_ARCHETYPES ? ", the largest above" : ""));
  }

  private void sum(List<ArchetypeInfo> archetypes, String label) {
    long entities = archetypes.stream().mapToLong(ArchetypeInfo::count).sum();
    long capacity = archetypes.stream().mapToLong(ArchetypeInfo::capacity).sum();
    line(
        "%,10d %,7d %4d%% %,10.1f  %s",
        entities,
        archetypes.stream().mapToLong(ArchetypeInfo::chunks).sum(),
        100 * entities / Math.max(1, capacity),
        (double) archetypes.stream().mapToLong(ArchetypeInfo::bytes).sum() / 1024,
        label);
  }

  private void sparseTypes(Inspector inspector) {
    if (inspector.types().stream().anyMatch(TypeInfo::isSparse)) {
      line("\n%10s  %s", "entities", "sparse type");
    }
    for (TypeInfo type : inspector.types()) {
      if (type.isSparse()) {
        int count =
            inspector.query(List.of(type.javaType()), List.of(), List.of()).withDisabled().count();
        line("%,10d  %s", count, type.simpleName());
      }
    }
  }

  private void switches(Inspector inspector) {
    List<Class<?>> off =
        inspector.graphs().stream()
            .flatMap(graph -> graph.processors().stream())
            .filter(processor -> !processor.isEnabled())
            .<Class<?>>map(ProcessorInfo::javaType)
            .collect(Collectors.toList());
    if (!off.isEmpty()) {
      line("\nSwitched off: %s", names(off));
    }
  }

  private void timings(Timings timings) {
    if (timings.steps() == 0) {
      line("\n%s", "No timings. Call inspect().setTiming(true), then tick.");
      return;
    }
    line(
        "\n%10s %10s %10s %10s  per step, over the last %d",
        "p50 us", "p99 us", "commands", "signals", timings.steps());
    timings
        .processors()
        .forEach(
            (processor, cost) ->
                cost(
                    cost,
                    SourceName.simple(processor)
                        + (cost.fusedWith().isEmpty()
                            ? ""
                            : " (one pass with " + names(cost.fusedWith()) + ")")));
    cost(timings.flushes(), "flushes");
    cost(timings.total(), "whole step");
  }

  private void cost(Timings.Cost cost, String label) {
    line(
        "%,10.1f %,10.1f %,10.1f %,10.1f  %s",
        (double) cost.p50() / 1000,
        (double) cost.p99() / 1000,
        cost.commands(),
        cost.signals(),
        label);
  }

  private static String names(List<Class<?>> types) {
    return types.isEmpty()
        ? "(no types)"
        : types.stream().map(SourceName::simple).collect(Collectors.joining(", "));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  private void line(String format, Object... values) {
    text.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}

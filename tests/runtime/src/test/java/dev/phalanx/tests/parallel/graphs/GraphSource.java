package dev.phalanx.tests.parallel.graphs;

import static dev.phalanx.tests.parallel.graphs.Blueprint.NOTHING;

import dev.phalanx.tests.parallel.graphs.Blueprint.Loop;
import dev.phalanx.tests.parallel.graphs.Blueprint.Use;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a graph as a user would. {@link SerialRun} says the same in plain loops. */
final class GraphSource {
  private GraphSource() {}

  static String of(List<Blueprint> graph, boolean layered) {
    return """
        import dev.phalanx.tests.parallel.graphs.*;
        @Schema interface Graph {}
        @Group interface Everyone {}
        @Subsystem @Concurrent class Ledger { long total; }
        %s%s%s
        public class Entry implements GraphProgram {
          public World.Builder builder(Monitor monitor) { return GraphSchema.builder()%s; }
          public Class<?> fragmentType(int fragment) { return fragment(fragment, 0).getClass(); }
          public Class<?> tagType(int tag) { return tag == 0 ? T0.class : T1.class; }
          public Object fragment(int fragment, long v) { return switch (fragment) { %s default -> null; }; }
        }
        """
        .formatted(
            numbered(Blueprint.FRAGMENTS, "@Fragment record F#(long v) {}\n"),
            numbered(Blueprint.TAGS, "@Tag record T#() {}\n"),
            graph.stream()
                .map(processor -> processor(processor, layered))
                .collect(Collectors.joining()),
            numbered(graph.size(), ".processor(new P#(monitor))"),
            numbered(Blueprint.FRAGMENTS, "case # -> new F#(v);"));
  }

  private static String processor(Blueprint p, boolean layered) {
    return """
        %9$s
        @Processor(phase = Phase.%2$s, mainThread = %3$s, flushAfter = %4$s, after = {%5$s}%6$s%7$s)
        class P%1$d implements Lifecycle {
          @Concurrent @Transient private final Monitor monitor;
          P%1$d(Monitor monitor) { this.monitor = monitor; }
          public void start(World world) { monitor.schedule(%1$d); }
          %8$s
        }
        """
        .formatted(
            p.id(),
            p.phase(),
            p.mainThread(),
            p.flushAfter(),
            each(p.after(), "P#.class,"),
            p.serverOnly() ? ", modes = Mode.SERVER" : "",
            layered ? "" : ", group = Everyone.class, anyOrderWith = Everyone.class",
            method(p),
            p.loop() != Loop.QUERY
                ? ""
                : "@Query(%s) interface Q%d { %s%s }"
                    .formatted(
                        filter(p),
                        p.id(),
                        each(p.reads(), "F#View f#();"),
                        each(p.writes(), "F#Ref f#();")));
  }

  private static String method(Blueprint p) {
    String rest =
        optional(p.lookup(), p.writesLookup() ? ", F#Lookup.Writable lookup" : ", F#Lookup lookup")
            + optional(p.toggles(), ", Commands commands")
            + (p.ledger() == Use.NONE
                ? ""
                : p.ledger() == Use.READ ? ", Ledger ledger" : ", @Write Ledger ledger");
    String options = filter(p) + ", parallel = " + p.isParallel();
    return switch (p.loop()) {
      case ROWS, PARALLEL_ROWS ->
          "@ForEach(%s) void run(@EntityId long e%s%s%s) { %s }"
              .formatted(
                  options,
                  each(p.reads(), ", F#View f#"),
                  each(p.writes(), ", F#Ref f#"),
                  rest,
                  body(p, "f#.v()", "f#.setV("));
      case CHUNKS, PARALLEL_CHUNKS ->
          """
          @ForEachChunk(%s) void run(Chunk chunk%s%s%s) {
            for (int row = 0; row < chunk.size(); row++) { long e = chunk.entity(row); %s }
          }"""
              .formatted(
                  options,
                  each(p.reads(), ", F#Columns f#"),
                  each(p.writes(), ", F#Columns.Writable f#"),
                  rest,
                  body(p, "f#.v(row)", "f#.setV(row, "));
      case QUERY ->
          "@Execute void run(Q%dQuery query%s) { query.forEach(row -> { long e = row.entity(); %s }); }"
              .formatted(p.id(), rest, body(p, "row.f#().v()", "row.f#().setV("));
    };
  }

  private static String body(Blueprint p, String read, String write) {
    String lookup =
        p.writesLookup()
            ? "lookup.setV(partner, Monitor.mix(lookup.v(partner), x));"
            : "x = Monitor.mix(x, lookup.v(partner));";
    return "monitor.enter(%1$d, e); long x = %1$d; long partner = monitor.partner(e);\n"
            .formatted(p.id())
        + each(p.reads(), "x = Monitor.mix(x, " + read + ");\n")
        + optional(p.lookup(), "if (lookup.has(partner)) { " + lookup + " }\n")
        + (p.ledger() == Use.READ ? "x = Monitor.mix(x, ledger.total);\n" : "")
        + each(p.writes(), "x = Monitor.mix(x, " + read + "); " + write + "x);\n")
        + (p.ledger() == Use.WRITE ? "ledger.total += x;\n" : "")
        + optional(
            p.toggles(),
            "if (x % 9 == 0) commands.add(e, T#.class); else if (x % 7 == 0) commands.remove(e, T#.class);\n")
        + "monitor.leave(%d, e);".formatted(p.id());
  }

  private static String filter(Blueprint p) {
    return "all = {%s}, none = {%s}"
        .formatted(optional(p.allTag(), "T#.class"), optional(p.noneTag(), "T#.class"));
  }

  private static String numbered(int count, String pattern) {
    return each(IntStream.range(0, count).boxed().toList(), pattern);
  }

  private static String optional(int number, String pattern) {
    return each(number == NOTHING ? List.of() : List.of(number), pattern);
  }

  private static String each(List<Integer> numbers, String pattern) {
    return numbers.stream()
        .map(number -> pattern.replace("#", number.toString()))
        .collect(Collectors.joining());
  }
}

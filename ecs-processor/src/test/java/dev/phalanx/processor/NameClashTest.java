package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.processor.model.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Users may use every name that generated code does. The names come from the golden files. */
class NameClashTest {
  @TempDir Path folder;
  private GeneratedNames names;

  @BeforeEach
  void gatherNames() throws IOException {
    names = new GeneratedNames();
    assertThat(names.variables).containsAtLeast("processor", "plan", "selection", "value");
    assertThat(names.types).containsAtLeast("Cursors", "Row", "Move_Step");
  }

  /** Repeats a template, with each name in the place of {@code #}. */
  private static String each(Collection<String> names, String template, String separator) {
    return names.stream()
        .map(name -> template.replace("#", name))
        .collect(Collectors.joining(separator));
  }

  /** All the packages have classes of the same names, so those must be qualified. */
  @ParameterizedTest
  @EnumSource
  void packagesMayBeNamedLikeVariables(Compilers compiler) throws Exception {
    Project project =
        compiler.project(folder).withOptions(compiler == Compilers.ECJ ? "-17" : "-Xlint:static");
    List<Path> sources = new ArrayList<>();
    Set<String> packages = names.variables;
    // These are made from the golden program's own fields and types, and each package takes time.
    packages.removeIf(name -> name.matches(".+(Array|Table|Lookup|Slot)|by[A-Z].*"));
    for (String name : packages) {
      sources.add(
          project.source(
              name + "/In.java",
              """
              public interface In {
                enum Kind { ONE }
                @Fragment record State(int n) {}
                @Query interface All {}
                class Sum implements Local { public void reset() {} }
              }
              """));
    }
    String main =
        "@Fragment record Kinds(In.Kind kind, %s) {} interface In { enum Kind {} }"
                .formatted(each(packages, "#.In.Kind of_#", ","))
            + "@Query interface Every { %s }"
                .formatted(each(packages, "#.In_StateView of_#();", ""))
            + "@Processor class Work { %s }"
                .formatted(
                    each(
                        packages,
                        """
                        @ForEach void rows_#(#.In_StateRef own, @Parent #.In_StateView up, #.In.Sum sum,
                            #.In_AllQuery all, @EntityId long entity) { own.setN(own.n() + 1); }
                        @ForEachChunk void chunks_#(#.In_StateColumns own, #.In_StateLookup all, Chunk chunk) {}
                        """,
                        ""))
            + Compilers.main(
                """
                long entity = world.spawn(Kinds.class, %s);
                world.tick(1);
                int[] sum = {0};
                EveryQuery.of(world).forEach(one -> sum[0] = %s);
                return sum[0];
                """
                    .formatted(
                        each(packages, "#.In.State.class", ","),
                        each(packages, "one.of_#().n()", "+")));
    sources.add(project.source("game/Main.java", main));

    project.compile(sources.toArray(Path[]::new)).assertClean();

    assertThat(project.run("game.Main")).isEqualTo(packages.size());
  }

  @ParameterizedTest
  @CsvSource({"JAVAC,game/", "JAVAC,''", "ECJ,game/", "ECJ,''"})
  void classesMayBeNamedLikeTypesAndVariables(Compilers compiler, String directory)
      throws Exception {
    Set<String> classes = new TreeSet<>(names.types);
    names.variables.stream().map(Words::capitalize).forEach(classes::add);
    classes.removeIf(name -> name.equals("INSTANCE") || name.equals("METHODS"));
    if (directory.isEmpty()) {
      classes.removeAll(List.of("Row", "Columns"));
    }
    Project project = compiler.project(folder);
    String source =
        each(classes, "@dev.phalanx.annotations.SharedFragment record #(int n) {}", "\n")
            + """
            @Schema interface Game {}
            @Fragment record Total(int n) {}
            @dev.phalanx.annotations.Query interface Every { %s }
            @dev.phalanx.annotations.Processor class Work {
              @ForEach void move(TotalRef total, %s) { total.setN(%s); }
            }
            public class Main {
              public static int run() {
                try (dev.phalanx.World world = GameSchema.builder().threads(1).build()) {
                  long entity = world.spawn(Total.class, %s);
                  world.tick(1);
                  int[] sum = {TotalLookup.of(world).n(entity)};
                  EveryQuery.of(world).forEach(one -> sum[0] += %s);
                  return sum[0];
                }
              }
            }
            """
                .formatted(
                    each(classes, "# of#();", ""),
                    each(classes, "# of#", ","),
                    each(classes, "of#.n()", "+"),
                    each(classes, "new #(1)", ","),
                    each(classes, "one.of#().n()", "+"));

    project.compile(project.source(directory + "Main.java", source)).assertClean();

    assertThat(project.run(directory.replace('/', '.') + "Main")).isEqualTo(2 * classes.size());
  }

  @ParameterizedTest
  @EnumSource
  void aRowMayInheritAnyName(Compilers compiler) throws Exception {
    Set<String> constants = new TreeSet<>(names.variables);
    constants.addAll(names.types);
    constants.addAll(List.of("dev", "java", "game", "isClosed"));
    Set<String> methods = names.methods;
    methods.remove("entity");
    Project project = compiler.project(folder);
    String source =
        """
        @Fragment record Heat(int n) {}
        @SharedFragment record Team(int n) {}
        interface Types { %s class Team {} class HeatView {} }
        interface Constants { %s }
        interface Methods { %s }
        interface Getters { HeatView heat(); @IfPresent Team ours(); }
        @Query interface A extends Getters, Types {}
        @Query interface B extends Getters, Constants {}
        @Query interface C extends Getters, Types, Constants, Methods {}
        @Fragment(sparse = true) record Poison(int n) {}
        @Query interface D extends Types, Constants, Methods { @IfPresent PoisonView toxin(); }
        """
                .formatted(
                    each(names.types, "class # {}", ""),
                    each(constants, "int # = 1;", ""),
                    each(
                        methods,
                        "default int #() { return 1; } default int #(int row) { return 1; }",
                        ""))
            + Compilers.main(
                """
                world.spawn(new Heat(1), new Team(2), new Poison(4));
                int[] sum = {0};
                AQuery.of(world).forEach(one -> sum[0] += one.heat().n());
                BQuery.of(world).forEach(one -> sum[0] += one.ours().n());
                DQuery.of(world).forEach(one -> sum[0] += one.toxin().n());
                CQuery.of(world).forEach(one -> sum[0] += %s);
                return sum[0];
                """
                    .formatted(each(methods, "one.#() + one.#(0)", "+")));

    project.compile(project.source("game/Main.java", source)).assertClean();

    assertThat(project.run("game.Main")).isEqualTo(7 + 2 * methods.size());
  }

  @ParameterizedTest
  @EnumSource
  void fieldsMayBeNamedLikeVariablesAndMethods(Compilers compiler) throws Exception {
    Set<String> fields = new TreeSet<>(names.variables);
    fields.addAll(names.methods);
    fields.removeAll(List.of("get", "has"));
    Project project = compiler.project(folder);
    String source =
        "enum value { ONE } @Fragment class Numbers { %s } @Fragment class Enums { %s }"
                .formatted(each(fields, "int # = 1;", ""), each(fields, "value #;", ""))
            + Compilers.main(
                """
                long e = world.spawn(Numbers.class, Enums.class);
                NumbersLookup all = NumbersLookup.of(world);
                return %s;
                """
                    .formatted(each(fields, "all.#(e)", "+")));

    project.compile(project.source("game/Main.java", source)).assertClean();

    assertThat(project.run("game.Main")).isEqualTo(fields.size());
  }

  @ParameterizedTest
  @EnumSource
  void keysAndFragmentsMayBeNamedLikeTheRuntimesTypes(Compilers compiler) throws Exception {
    Project project = compiler.project(folder);
    String source =
        """
        enum Index { ONE }
        enum Field { ONE }
        enum LongConsumer { ONE }
        @Tag interface PartTable {}
        @Fragment(sparse = true) record SparseTable(@Indexed Index a, @Indexed Field b) {}
        @Fragment record Wiring(@Indexed LongConsumer c) {}
        @Query interface All { @IfPresent SparseTableView table(); }
        @Processor class Work {
          @ForEach void run(@IfPresent SparseTableRef t, @Parent SparseTableView up, WiringIndex w, PartTableLookup p) {
            t.setB(Field.ONE);
          }
        }
        """
            + Compilers.main(
                """
                world.spawn(SparseTable.class);
                world.tick(1);
                return SparseTableIndex.of(world).countWithB(Field.ONE);
                """);

    project.compile(project.source("Main.java", source)).assertClean();
    assertThat(project.run("Main")).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource
  void aMemberTypeThatHidesAClassOfTheDefaultPackageGetsOneError(Compilers compiler)
      throws IOException {
    Project project = compiler.project(folder);
    Path source =
        project.source(
            "Game.java",
            """
            @SharedFragment record Team() {}
            interface Getters { Team team(); }
            @Query interface Players extends Getters { class Team {} }
            """);

    assertThat(project.compile(source).only()).contains("[PX112]");
  }
}

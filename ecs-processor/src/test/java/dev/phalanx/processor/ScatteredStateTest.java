package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the code that is generated for sparse fragments, indexes and the lookups of other parts. */
class ScatteredStateTest {
  @TempDir Path folder;

  private Object run(Compilers compiler, String declarations, String body) throws Exception {
    Project project = compiler.project(folder);
    project
        .compile(project.source("game/Main.java", declarations + Compilers.main(body)))
        .assertClean();
    return project.run("game.Main");
  }

  /** There are more optional views than the loop is split for, and an overload to mistake. */
  @ParameterizedTest
  @EnumSource
  void optionalSparseViewsAreNullRowByRow(Compilers compiler) throws Exception {
    String declarations =
        """
        @Fragment record Sum(int n) {}
        @Fragment(sparse = true) record A(int n) {}
        @Fragment record B(int n) {}
        @Fragment(sparse = true) record C(int n) {}
        @Query interface All { SumView sum(); @IfPresent AView a(); @IfPresent CRef c(); }
        @Processor class Work {
          @ForEach void add(SumRef sum, @IfPresent AView a, @IfPresent BView b, @IfPresent CRef c) {
            sum.setN((a == null ? 0 : a.n()) + (b == null ? 0 : b.n()) + (c == null ? 0 : c.n()));
          }
          void add(SumRef sum, ARef a, BView b, CRef c) { throw new AssertionError(); }
        }
        """;
    String body =
        """
        for (int i = 0; i < 8; i++) {
          long e = world.spawn(Sum.class);
          if ((i & 1) != 0) world.add(e, new A(1));
          if ((i & 2) != 0) world.add(e, new B(2));
          if ((i & 4) != 0) world.add(e, new C(4));
        }
        world.tick(1);
        java.util.Set<String> seen = new java.util.TreeSet<>();
        AllQuery.of(world).forEach(row -> seen.add(
            row.sum().n() + (row.a() == null ? "" : "a" + row.a().n()) + (row.c() == null ? "" : "c" + row.c().n())));
        return String.join(" ", seen);
        """;
    assertThat(run(compiler, declarations, body)).isEqualTo("0 1a1 2 3a1 4c4 5a1c4 6c4 7a1c4");
  }

  @ParameterizedTest
  @EnumSource
  void everyWriteReachesTheIndex(Compilers compiler) throws Exception {
    String declarations =
        """
        enum Side { LEFT, RIGHT }
        record Seat(float height, @Indexed byte number) {}
        @Fragment record Dense(float pad, Seat seat, @Indexed char letter, @Indexed Side side, @Indexed String name) {}
        @Fragment(sparse = true) class Thin { @Indexed long listener; }
        @Query interface Rows { DenseRef dense(); }
        @Query interface Thins { ThinRef thin(); }
        """;
    String body =
        """
        long e = world.spawn(Dense.class, Thin.class);
        DenseIndex index = DenseIndex.of(world);
        DenseLookup.Writable lookup = DenseLookup.Writable.of(world);
        StringBuilder found = new StringBuilder();
        found.append(index.countWithSide(null)).append(index.countWithName(null));
        RowsQuery.of(world).forEach(row -> {
          row.dense().setSeatNumber((byte) -1);
          found.append(index.countWithSeatNumber((byte) -1));
          row.dense().setSeat(new Seat(0, (byte) 2));
          found.append(index.countWithSeatNumber((byte) 2));
          row.dense().set(new Dense(0, new Seat(0, (byte) 3), 'a', Side.LEFT, "ada"));
          found.append(index.countWithName("ada"));
        });
        RowsQuery.of(world).forEachChunk(chunk -> {
          chunk.dense().setLetter(0, Character.MAX_VALUE);
          found.append(index.countWithLetter(Character.MAX_VALUE));
          chunk.dense().setSide(0, Side.RIGHT);
          found.append(index.withSide(Side.RIGHT).length);
        });
        lookup.setName(e, "bob");
        index.forEachWithName("bob", one -> found.append(one == e ? 1 : 0));
        ThinLookup.Writable.of(world).setListener(e, 7);
        found.append(ThinIndex.of(world).firstWithListener(7) == e ? 1 : 0);
        ThinsQuery.of(world).forEach(row -> row.thin().setListener(8));
        found.append(ThinIndex.of(world).countWithListener(8));
        return found + " " + index.countWithName("ada") + index.countWithSide(null);
        """;
    assertThat(run(compiler, declarations, body)).isEqualTo("1111111111 00");
  }

  @ParameterizedTest
  @EnumSource
  void aTagOrSharedFragmentLeavesItsLookupsNameToAUsersClass(Compilers compiler) throws Exception {
    String declarations =
        """
        @Tag interface Frozen {}
        @Tag(sparse = true) interface Lit {}
        @SharedFragment record Team(int n) {}
        @SharedFragment record Kit(int n) {}
        @Fragment record Heat(int n) {}
        class FrozenLookup { static final String OWN = "own"; }
        class HeatIndex {}
        @Subsystem class TeamLookup { String log = ""; }
        @Processor class Work {
          @ForEach(all = {Frozen.class, Team.class})
          void ask(@EntityId long self, @Write TeamLookup teams, LitLookup lit, KitLookup kits, Entities entities) {
            teams.log += " " + lit.has(self) + " " + kits.get(self).n() + " " + entities.isAlive(self);
          }
        }
        """;
    String body =
        """
        world.spawn(Frozen.class, Lit.class, new Team(1), new Kit(2));
        world.tick(1);
        return FrozenLookup.OWN + world.subsystem(TeamLookup.class).log;
        """;
    assertThat(run(compiler, declarations, body)).isEqualTo("own true 2 true");
  }

  @Test
  void aLibrarysTypesKeepTheirStorageAndOrderTheirUsers() throws Exception {
    Project library = new Project(folder.resolve("library"));
    library
        .compile(
            library.source(
                "lib/Poison.java",
                "@Fragment(sparse = true) public record Poison(@Indexed int dose) {}"),
            library.source("lib/Cold.java", "@Tag public interface Cold {}"),
            library.source(
                "lib/Team.java", "@SharedFragment public class Team { public int score; }"))
        .assertClean();
    Project game = new Project(folder.resolve("game")).dependingOn(library.classes());
    String source =
        """
        import lib.*;
        @Processor class A { @Execute void tag(ColdLookup cold) {} }
        @Processor class B { @Execute void shared(TeamLookup teams) {} }
        @Processor class C { @ForEach(none = Poison.class) void index(@Write Team team, PoisonIndex poisons) { team.score += poisons.countWithDose(2); } }
        @Processor class D { @ForEach void write(PoisonRef poison) { poison.setDose(2); } }
        """
            + Compilers.main(
                """
                Team team = new Team();
                world.spawn(team);
                world.spawn(team, new Poison(1));
                world.tick(1);
                return team.score;
                """);

    game.compile(game.source("game/Main.java", source)).assertClean();
    assertThat(game.schedule("game/GameSchema.java")).containsExactly("A", "D", "C", "B").inOrder();
    assertThat(game.run("game.Main")).isEqualTo(1);
  }

  @Test
  void aSparseFragmentKeepsNoTwoWritersApart() throws IOException {
    Project project = new Project(folder);
    Path source =
        project.source(
            "Game.java",
            """
            @Schema interface Game {}
            @Fragment record Heat(int n) {}
            @Fragment(sparse = true) record Poison(int dose) {}
            @Processor class A { @ForEach void run(HeatRef heat, PoisonView poison) {} }
            @Processor class B { @ForEach(none = Poison.class) void run(HeatRef heat) {} }
            """);
    assertThat(project.compile(source).only()).contains("[PX203]");
  }
}

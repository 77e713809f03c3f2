package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Inherited getters and fields have the types that Java gives them. */
class InheritedTypesTest {
  @TempDir Path folder;

  private Object run(Compilers compiler, String declarations, String statements) throws Exception {
    Project project = compiler.project(folder);
    project
        .compile(project.source("demo/Main.java", declarations + Compilers.main(statements)))
        .assertClean();
    return project.run("demo.Main");
  }

  @ParameterizedTest
  @EnumSource
  void aGetterKeepsThePromisesOfAllItsDeclarations(Compilers compiler) throws Exception {
    assertThat(
            run(
                compiler,
                """
                @Fragment record Pos(int x) {}
                interface Anything { Object pos(); }
                interface Seen { @IfPresent PosView pos(); }
                interface Moved { PosRef pos(); }
                interface Holder<T> { T pos(); }
                interface Middle<U> extends Holder<U> {}
                @Query interface Forward extends Anything, Seen, Moved {}
                @Query interface Backward extends Moved, Seen, Anything {}
                @Query interface Generic extends Seen, Middle<PosRef> {}
                @Query interface Narrowed extends Seen { @Override PosRef pos(); }
                @Query interface Optional extends Seen {}
                """,
                """
                long e = world.spawn(new Pos(0));
                world.spawn();
                ForwardQuery.of(world).forEach(row -> row.pos().setX(row.pos().x() + 1));
                BackwardQuery.of(world).forEach(row -> row.pos().setX(row.pos().x() + 10));
                GenericQuery.of(world).forEach(row -> row.pos().setX(row.pos().x() + 100));
                NarrowedQuery.of(world).forEach(row -> row.pos().setX(row.pos().x() + 1000));
                return PosLookup.of(world).x(e) + " " + OptionalQuery.of(world).count();
                """))
        .isEqualTo("1111 2");
  }

  @ParameterizedTest
  @EnumSource
  void onlyWhatIsLeftAbstractIsAGetter(Compilers compiler) throws Exception {
    assertThat(
            run(
                compiler,
                """
                @Fragment record Pos(int x) {}
                interface Weighted<T> { int weight(); int times(T factor); }
                interface Placed extends Weighted<Integer> { default PosView pos() { return null; } }
                interface Light extends Weighted<Integer> {
                  default int weight() { return 2; }
                  default int times(Integer factor) { return factor * weight(); }
                }
                interface Again extends Placed { @Override PosView pos(); }
                interface Helpers { static int pos() { return 0; } private int weight() { return 0; } }
                @Query interface Both extends Helpers, Placed, Light, Again {
                  boolean equals(Object other);
                  int hashCode();
                  String toString();
                  long entity();
                  default boolean isIn(BothQuery query) { return query.has(entity()); }
                }
                """,
                """
                world.spawn(new Pos(7));
                StringBuilder seen = new StringBuilder();
                BothQuery both = BothQuery.of(world);
                both.forEach(row -> seen.append(row.times(row.pos().x()) + " " + row.isIn(both)));
                return seen.toString();
                """))
        .isEqualTo("14 true");
  }

  @ParameterizedTest
  @EnumSource
  void aMethodThatNoRowCanHaveGetsOneError(Compilers compiler) throws IOException {
    Project project = compiler.project(folder);
    Path source =
        project.source(
            "Game.java",
            """
            interface Named { default String entity() { return ""; } }
            @Query interface A extends Named {}
            @Query interface B { default Object clone() { return this; } }
            @Query interface C { void finalize(); }
            """);

    assertThat(
            project.compile(source).messages().stream()
                .map(m -> m.substring(m.indexOf("PX")))
                .toList())
        .containsExactly(
            "PX133] A inherits entity() from Named. entity() of query A collides with the row's own, which returns a long. Rename it.",
            "PX133] clone() of query B collides with the protected method of Object. Rename it.",
            "PX133] finalize() of query C collides with the protected method of Object. Rename it.");
  }

  @ParameterizedTest
  @EnumSource
  void stateMayBeOfAnInnerClassOfAGenericOne(Compilers compiler) throws IOException {
    Project project = compiler.project(folder);
    Path source =
        project.source(
            "Chain.java",
            "class Links<T> { class Node {} Node head; Node[] all; } @Subsystem class Chain extends Links<String> {}");

    project.compile(source).assertClean();

    assertThat(project.generatedFiles().get("Chain_Descriptor.java"))
        .contains("typed.head = (Links<String>.Node) values[");
  }

  @ParameterizedTest
  @EnumSource
  void fieldsTakeTheTypeArgumentsOfSuperclassesAndOwners(Compilers compiler) throws Exception {
    assertThat(
            run(
                compiler,
                """
                import java.util.*;
                record Pair<T>(T first, int second) {}
                class Outer<T> {
                  class Node { T item; }
                  class Tagged<U> {}
                }
                class Root<A, B> extends Outer<B> {
                  A plain; B[] array; List<? extends A> list; Pair<B> pair; Node node; Tagged<A> tagged;
                  Map.Entry<A, B> entry;
                }
                class Middle<X> extends Root<Integer, X> {}
                @Fragment class Deep extends Middle<String> {}
                @Fragment class Nested extends Outer<String>.Node { Nested() { new Outer<String>().super(); } }
                @Fragment @SuppressWarnings("rawtypes") class Raw extends Root {}
                @Fragment record Owned(Outer<Integer>.Node node) {}
                @Transient class Cache {}
                class Keeper<T, C> { T kept; Pair<T> pair; C cache; }
                @Subsystem class Store extends Keeper<String, Cache> {}
                """,
                """
                long e = world.spawn(Deep.class, Nested.class, Raw.class, Owned.class);
                DeepLookup.Writable deep = DeepLookup.Writable.of(world);
                deep.setPlain(e, 4);
                deep.setPairFirst(e, "pair");
                deep.setNode(e, new Outer<String>().new Node());
                deep.node(e).item = "node";
                NestedLookup.Writable.of(world).setItem(e, "item");
                String typed = deep.plain(e).intValue() + deep.pairFirst(e).strip()
                    + deep.node(e).item.strip() + NestedLookup.of(world).item(e).strip();
                world.destroy(e);
                Store store = world.subsystem(Store.class);
                store.kept = "kept";
                store.pair = new Pair<>("both", 2);
                store.cache = new Cache();
                Snapshot saved = world.snapshot();
                store.kept = null;
                store.pair = null;
                world.restore(saved);
                return typed + " " + store.kept + " " + store.pair.first();
                """))
        .isEqualTo("4pairnodeitem kept both");
  }
}

package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Inline classes, collections and accessor interfaces, in the odd shapes that users give them. */
class FieldKindsTest {
  private static final String COMMON =
      "import java.util.*; class Vec { float x, y; } record Item(int count) {} enum Side { LEFT, RIGHT }\n";

  @TempDir Path folder;

  /**
   * Runs statements in which {@code saved(value, type)} is a value after a snapshot and a restore.
   */
  private Object run(Project project, String declarations, String statements) throws Exception {
    String main =
        Compilers.main(statements)
            .replace(
                "public class Main {",
                """
                public class Main {
                  static <T> T saved(T value, Class<T> type) {
                    try (World from = GameSchema.builder().threads(1).build();
                        World to = GameSchema.builder().threads(1).build()) {
                      long entity = from.spawn(value);
                      to.restore(from.snapshot());
                      return to.get(entity, type);
                    }
                  }
                """);
    project.compile(project.source("demo/Main.java", COMMON + declarations + main)).assertClean();
    return project.run("demo.Main");
  }

  @ParameterizedTest
  @EnumSource
  void inheritedNestedAndGenericInlineClassesKeepTheirValues(Compilers compiler) throws Exception {
    assertThat(
            run(
                compiler.project(folder),
                """
                class Vec3 extends Vec { static final Vec3 ZERO = new Vec3(); float z; }
                class Box<T> { T held; }
                class Pose { final Vec3 at = new Vec3(); Side side; Item item = new Item(0); String name; }
                class Base { @Inline final Pose pose = new Pose(); }
                record Leg(@Inline Vec to) {}
                @Fragment class Body extends Base {
                  @Inline Box<String> out = new Box<>();
                  Leg value = new Leg(new Vec());
                }
                """,
                """
                Body body = new Body();
                body.pose.at.x = 1;
                body.pose.at.z = 2;
                body.pose.side = Side.RIGHT;
                body.pose.item = new Item(3);
                body.pose.name = "four";
                body.out.held = "five";
                body.value.to().y = 6;
                Body back = saved(body, Body.class);
                return List.of(back.pose.at.x, back.pose.at.z, back.pose.side, back.pose.item.count(),
                    back.pose.name, back.out.held, back.value.to().y).toString();
                """))
        .isEqualTo("[1.0, 2.0, RIGHT, 3, four, five, 6.0]");
  }

  @ParameterizedTest
  @EnumSource
  void wildcardAndNestedCollectionsAreSavedWithNoCodec(Compilers compiler) throws Exception {
    assertThat(
            run(
                compiler.project(folder),
                """
                record Pair<T>(T first, List<T> rest) {}
                @Fragment record Store(
                    List<? extends Item> items,
                    Map<Side, ? extends List<Pair<Item>>> shelves,
                    long[][] grid,
                    List<String>[] pages,
                    EnumSet<Side> sides) {}
                """,
                """
                @SuppressWarnings("unchecked")
                List<String>[] pages = (List<String>[]) new List<?>[] {List.of("a")};
                Store back = saved(new Store(List.of(new Item(1)),
                    Map.of(Side.LEFT, List.of(new Pair<>(new Item(2), List.of(new Item(3))))),
                    new long[][] {{4}, {}, null}, pages, EnumSet.of(Side.RIGHT)), Store.class);
                return back.items() + " " + back.shelves() + " " + Arrays.deepToString(back.grid())
                    + " " + Arrays.toString(back.pages()) + " " + back.sides();
                """))
        .isEqualTo(
            "[Item[count=1]] {LEFT=[Pair[first=Item[count=2], rest=[Item[count=3]]]]} [[4], [], null] [[a]] [RIGHT]");
  }

  @ParameterizedTest
  @EnumSource
  void collectionsThatCannotBeSavedStillCompile(Compilers compiler) throws Exception {
    assertThat(
            run(
                compiler.project(folder),
                """
                record Tree(List<Tree> children) {}
                record Pair<T>(T first, T[] rest) {}
                @SuppressWarnings("rawtypes")
                @Fragment class Odd {
                  final List<?> any = new ArrayList<>(List.of(1));
                  final List raw = new ArrayList<>(List.of(2));
                  List<? super Item> sink;
                  List<Tree> trees;
                  List<Pair<?>> pairs;
                  List<Pair> rawPairs;
                }
                """,
                "Odd odd = world.get(world.spawn(Odd.class), Odd.class); return odd.any + \" \" + odd.raw;"))
        .isEqualTo("[1] [2]");
  }

  @ParameterizedTest
  @EnumSource
  void accessorsImplementInheritedAndGenericMethods(Compilers compiler) throws Exception {
    assertThat(
            run(
                compiler.project(folder),
                """
                interface Holder<T> { T name(); default List<T> twice() { return List.of(name(), name()); } }
                interface Named extends Holder<String>, java.util.function.Supplier<Hero> {
                  enum Mood { CALM }
                  Mood mood();
                  boolean isAnonymous();
                  String toString();
                }
                interface Known extends Named { default boolean isAnonymous() { return name().isEmpty(); } }
                interface Moving extends Holder<String> {
                  Vec at(Vec out);
                  void setAtX(float x);
                  void setScores(int... scores);
                  default void follow(HeroView other) { setAtX(other.atX() + at(new Vec()).x + 1); }
                }
                @Fragment(accessors = {Known.class, Moving.class})
                record Hero(String name, Named.Mood mood, @Inline Vec at, int[] scores) {}
                @Query interface Heroes { HeroRef hero(); }
                """,
                """
                world.spawn(new Hero("Ada", null, new Vec(), null));
                HeroRef ref = HeroesQuery.of(world).single().hero();
                HeroView view = ref;
                ref.follow(view);
                return view.twice() + " " + view.isAnonymous() + " " + view.atX() + " "
                    + Moving.class.isAssignableFrom(HeroView.class);
                """))
        .isEqualTo("[Ada, Ada] false 1.0 false");
  }

  @ParameterizedTest
  @EnumSource
  void aLibrarysClassIsInlinedThroughItsPublicFields(Compilers compiler) throws Exception {
    assertThat(
            run(
                compiler.project(folder.resolve("game")).dependingOn(library("public")),
                "@Fragment class Tint { @Inline final lib.Color color = new lib.Color(); }",
                """
                Tint tint = new Tint();
                tint.color.red = 1;
                tint.color.alpha = 2;
                lib.Color back = saved(tint, Tint.class).color;
                return back.red + " " + back.alpha;
                """))
        .isEqualTo("1.0 2.0");
  }

  @ParameterizedTest
  @EnumSource
  void aLibrarysClassWithAPackagePrivateFieldIsRefused(Compilers compiler) throws IOException {
    Project game = compiler.project(folder.resolve("game")).dependingOn(library(""));
    Path tint = game.source("demo/Tint.java", "@Fragment class Tint { @Inline lib.Color color; }");
    assertThat(game.compile(tint).only())
        .contains(
            "[PX115] Tint.color cannot be stored inline, because generated code cannot assign Shade.alpha. Make it public, or");
  }

  private Path library(String visibilityOfAlpha) throws IOException {
    Project library = new Project(folder.resolve("library"));
    library
        .compile(
            library.source(
                "lib/Color.java",
                "class Shade { %s float alpha; } public class Color extends Shade { public float red; }"
                    .formatted(visibilityOfAlpha)))
        .assertClean();
    return library.classes();
  }
}

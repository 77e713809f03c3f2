package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Valid programs that generated code could trip over, compiled and run. */
class AwkwardInputTest {
  private static final List<String> NAMES =
      List.of(
          "List",
          "Object",
          "String",
          "System",
          "Override",
          "SuppressWarnings",
          "Throwable",
          "Exception",
          "Table",
          "Column",
          "FieldColumn",
          "Step",
          "Unit",
          "Filter",
          "Field",
          "Tick",
          "Chunk",
          "Row",
          "RawChunk",
          "Columns",
          "Cursor",
          "Cursors",
          "Wiring",
          "MethodWiring",
          "Summary",
          "Generated",
          "Arrays",
          "Objects",
          "Consumer",
          "Nullable",
          "Class",
          "Int",
          "From",
          "Index",
          "Entities",
          "Size",
          "Launcher",
          "Phase",
          "DataType",
          "Slot",
          "Kind",
          "Demo");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"demo/", ""})
  void fragmentsMayHaveAnyName(String directory) throws Exception {
    List<String> names = new ArrayList<>(NAMES);
    if (!directory.isEmpty()) {
      names.add("Writable");
    }
    StringBuilder source = new StringBuilder("@Schema interface Game {}\n");
    for (String name : names) {
      source.append(
          """
          @Fragment record #(int row, int size, long entity, int column, int value, int table, int place) {}
          @Query interface All# { #View size(); }
          @Processor class Use# {
            @ForEach void row(#Ref row, All#Query chunk, @EntityId long from, dev.phalanx.Tick unit) {
              row.setRow(row.size() + chunk.count());
            }
          }
          """
              .replace("#", name));
    }
    source.append(
        """
        public class Main {
          public static int run() {
            try (World world = GameSchema.builder().threads(1).build()) {
              long entity = world.spawn(new Row(0, 41, 0, 0, 0, 0, 0));
              world.tick(1);
              return RowLookup.of(world).row(entity);
            }
          }
        }
        """);
    Project project = new Project(folder);
    project.compile(project.source(directory + "Main.java", source.toString())).assertClean();
    assertThat(project.run(directory.replace('/', '.') + "Main")).isEqualTo(42);
  }

  @Test
  void everyFieldKindRoundTripsAndANullWritesNothing() throws Exception {
    Project project = new Project(folder);
    project
        .compile(
            project.source(
                "Main.java",
                """
        import java.util.*;
        @Schema interface Game {}
        enum Kind { LEFT, RIGHT }
        record Box<T>(T item, char mark) {}
        record Deep(byte level, Box<Box<String>> box) {}
        class Base<T> { T inherited; boolean on = true; }
        @Fragment class Mixed extends Base<String> { Kind side; Deep deep; double größe = 1.5; int $x; }
        @SharedFragment record Chain(Chain next) {}
        @SharedFragment class Closed { private final int id; Closed(int id) { this.id = id; } }
        public class Main {
          public static String run() {
            try (World world = GameSchema.builder().threads(1).build()) {
              long e = world.spawn(Mixed.class, new Chain(null), new Closed(1));
              MixedLookup.Writable all = MixedLookup.Writable.of(world);
              String defaults = all.on(e) + " " + all.side(e) + " " + all.größe(e) + " " + all.deepLevel(e);
              all.setSide(e, Kind.RIGHT);
              all.setInherited(e, "base");
              all.setDeep(e, new Deep((byte) 3, new Box<>(new Box<>("in", 'a'), 'b')));
              try {
                all.setDeep(e, new Deep((byte) 9, new Box<>(null, 'z')));
                return "no exception";
              } catch (NullPointerException refused) {
                Mixed now = all.get(e);
                return String.join("|", defaults, now.side + " " + now.inherited, now.deep.toString(),
                    refused.getMessage().split(" ")[0]);
              }
            }
          }
        }
        """))
        .assertClean();
    assertThat(project.run("Main"))
        .isEqualTo(
            "true null 1.5 0|RIGHT base|Deep[level=3, box=Box[item=Box[item=in, mark=a], mark=b]]|Mixed.deep.box.item");
  }

  @Test
  void everyMixOfOptionalViewsReachesItsOverload() throws Exception {
    Project project = new Project(folder);
    project
        .compile(
            project.source(
                "Main.java",
                """
        @Schema interface Game {}
        @Fragment record A(int n) {}
        @Fragment record B(int n) {}
        @Fragment record C(int n) {}
        @Fragment record Sum(int n) {}
        @Processor class Add {
          @ForEach void add(SumRef sum, @IfPresent AView a, @IfPresent BView b, @IfPresent CView c) {
            sum.setN((a == null ? 0 : a.n()) + (b == null ? 0 : b.n()) + (c == null ? 0 : c.n()));
          }
          @ForEach void add(SumRef sum, @IfPresent ARef a, @IfPresent BView b, @IfPresent CView c) {
            sum.setN(sum.n() + 1);
          }
        }
        public class Main {
          public static String run() {
            try (World world = GameSchema.builder().threads(1).build()) {
              long[] all = new long[16];
              for (int i = 0; i < 16; i++) {
                all[i] = world.spawn(Sum.class);
                if ((i & 1) != 0) world.add(all[i], new A(1 + i / 8 * 10));
                if ((i & 2) != 0) world.add(all[i], new B(2));
                if ((i & 4) != 0) world.add(all[i], new C(4));
              }
              world.tick(1);
              return java.util.Arrays.stream(all).mapToObj(SumLookup.of(world)::n).toList().toString();
            }
          }
        }
        """))
        .assertClean();
    assertThat(project.run("Main"))
        .isEqualTo("[1, 2, 3, 4, 5, 6, 7, 8, 1, 12, 3, 14, 5, 16, 7, 18]");
  }

  @Test
  void waitsForATypeThatAnotherProcessorWrites() throws IOException {
    Project project = new Project(folder).with(new WritesLater());
    project
        .compile(
            project.source(
                "demo/Game.java",
                """
        @Schema interface Game {}
        @Fragment record Holder(Later later) {}
        @Processor class Use { @ForEach void use(HolderRef holder) { holder.setLaterN(1); } }
        """))
        .assertClean();
    assertThat(project.schedule("demo/GameSchema.java")).containsExactly("Use");
  }

  @Test
  void worksInANamedModule() throws IOException {
    Project project = new Project(folder).asModule().withOptions("-Xlint:all,-requires-automatic");
    Path module =
        Files.writeString(
            folder.resolve("module-info.java"),
            "module game { requires dev.phalanx; exports demo; }");
    project
        .compile(
            module,
            project.source("demo/Game.java", "@Schema interface Game {}"),
            project.source(
                "demo/Heat.java",
                "@SuppressWarnings(\"exports\") @Fragment public record Heat(int value) {}"),
            project.source(
                "demo/Use.java", "@Processor class Use { @ForEach void use(HeatRef heat) {} }"))
        .assertClean();
    assertThat(project.schedule("demo/GameSchema.java")).containsExactly("Use");
  }

  @SupportedAnnotationTypes("*")
  private static final class WritesLater extends AbstractProcessor {
    private boolean done;

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!done) {
        done = true;
        try (Writer out = processingEnv.getFiler().createSourceFile("demo.Later").openWriter()) {
          out.write("package demo; record Later(int n) {}");
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }
}

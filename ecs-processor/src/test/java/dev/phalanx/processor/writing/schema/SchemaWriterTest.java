package dev.phalanx.processor.writing.schema;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.Compiler.javac;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.annotations.Phase;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.SchemaModel;
import dev.phalanx.processor.ordering.Schedule;
import dev.phalanx.processor.ordering.Sketch;
import dev.phalanx.processor.writing.SourceFile;
import dev.phalanx.spi.SchemaPlan;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

class SchemaWriterTest {
  private static final String GROUP_STUB =
      """
      public final class %1$s extends dev.phalanx.spi.GroupType {
        public static final %1$s INSTANCE = new %1$s();
        private %1$s() { super(%1$s.class, "", "%1$s", %2$sL, void.class); }
      }
      """;
  private static final String PROCESSOR_STUB =
      """
      public final class %1$s extends dev.phalanx.spi.ProcessorType {
        public static final %1$s INSTANCE = new %1$s();
        private %1$s() { super(%1$s.class, "", "%1$s", %2$sL); }
        public dev.phalanx.spi.Step bind(int i, java.lang.Object p, dev.phalanx.spi.MethodWiring w) {
          return null;
        }
      }
      """;

  @Test
  void readsAsADocument() throws IOException {
    // What every generated file has is in the other golden files.
    String own = source(Samples.game()).replaceAll("(?m)^(.*Generated|@SuppressWarnings).*\n", "");
    assertThat(own).isEqualTo(Samples.golden("GameSchema.java.txt"));
  }

  @Test
  void buildsThePlanOfTheSchedule() throws Exception {
    SchemaPlan plan = compileAndCompare(Samples.game());
    assertThat(plan.sequences().get(0).phase()).isEqualTo(Phase.PRE_PHYSICS);
    assertThat(source(Samples.game())).contains("\"demo.Game\", " + SchemaPlan.SPI_VERSION + ")");
  }

  @Test
  void isTheSameInAnyLocale() {
    Sketch game = Samples.game();
    String expected = source(game);
    Locale original = Locale.getDefault();
    try {
      for (String tag : List.of("tr-TR", "ar-EG", "th-TH-u-nu-thai")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        assertThat(source(game)).isEqualTo(expected);
      }
    } finally {
      Locale.setDefault(original);
    }
  }

  @Test
  void copesWithAwkwardNames() throws Exception {
    for (String schema : List.of("World", ".Phase", "Launcher", "Object")) {
      Sketch game = new Sketch().named(schema);
      String home = schema.startsWith(".") ? "." : "";
      for (String name : List.of("a.Move", "plan.Move", home + "Move", "Größe", "移动", "A$L$")) {
        game.processor(name).writes("Phase").reads("Object");
      }
      game.group("a.Render").handRun();
      game.group("b.Render").handRun();
      game.data("x.Phase", "x.World", "x.Object", "x.SchemaPlan");
      compileAndCompare(game);
    }
  }

  @Test
  void anEmptySchemaCompiles() throws Exception {
    assertThat(compileAndCompare(new Sketch()).sequences()).isEmpty();
  }

  @Test
  void aLargeSchemaMeetsNoClassFileLimit() throws Exception {
    Sketch game = new Sketch();
    IntStream.range(0, 1000).forEach(i -> game.data("F" + i));
    // The 7,500 edges from every writer to every reader are more than one method can hold.
    for (int i = 0; i < 500; i++) {
      Sketch.Part processor = game.processor("P" + i);
      if (i < 250) {
        processor.writes("F" + i);
      } else if (i < 280) {
        IntStream.range(0, 250).forEach(type -> processor.reads("F" + type));
      }
    }
    compileAndCompare(game);
  }

  private static TypeSpec type(Sketch game) {
    return SchemaWriter.write(game.model(), game.schedule()).build();
  }

  private static String source(Sketch game) {
    return SourceFile.of(game.model().name(), SchemaWriter.write(game.model(), game.schedule()))
        .text(name -> false);
  }

  private static JavaFileObject file(Name name, String body) {
    String header = name.packageName().isEmpty() ? "" : "package " + name.packageName() + ";\n";
    return JavaFileObjects.forSourceString(name.qualified(), header + body);
  }

  private static JavaFileObject stub(String template, Name name) {
    Name descriptor = name.descriptor();
    return file(descriptor, template.formatted(descriptor.display(), Sketch.fingerprint(name)));
  }

  /** Compiles the schema beside stub descriptors, and checks that it rebuilds the schedule. */
  private static SchemaPlan compileAndCompare(Sketch game) throws Exception {
    SchemaModel model = game.model();
    String schemaName = model.name().generated("Schema").qualified();
    JavaFileObject schema = JavaFileObjects.forSourceString(schemaName, source(game));
    List<JavaFileObject> files = new ArrayList<>(List.of(schema));
    files.add(file(model.name(), "interface " + model.name().display() + " {}"));
    model.data().forEach(member -> files.add(stub(GROUP_STUB, member.name())));
    model.groups().forEach(group -> files.add(stub(GROUP_STUB, group.name())));
    model.processors().forEach(node -> files.add(stub(PROCESSOR_STUB, node.name())));
    Compilation compilation =
        javac()
            .withOptions("-proc:none", "-Xlint:all", "-Xdoclint:all/private", "-Xmaxwarns", "99999")
            .compile(files);
    assertThat(compilation.errors()).isEmpty();
    assertThat(compilation.warnings().stream().filter(w -> schema.equals(w.getSource())).toList())
        .isEmpty();

    Class<?> loaded = new Loader(compilation).loadClass(schemaName);
    SchemaPlan plan = new SchemaPlan("test", SchemaPlan.SPI_VERSION);
    for (MethodSpec section : type(game).methodSpecs) {
      if (!section.parameters.isEmpty()) {
        Method method = loaded.getDeclaredMethod(section.name, SchemaPlan.class);
        method.setAccessible(true);
        method.invoke(null, plan);
      }
    }
    assertThat(plan.stale()).isEmpty();
    assertThat(plan.sequences().stream().map(SchemaWriterTest::facts).toList())
        .isEqualTo(game.schedule().sequences().stream().map(SchemaWriterTest::facts).toList());
    return plan;
  }

  private static List<Object> facts(SchemaPlan.Sequence sequence) {
    List<Object> facts = new ArrayList<>();
    for (SchemaPlan.Entry entry : sequence.entries()) {
      facts.add(List.of(entry.processor().javaType().getName(), entry.isFused()));
      for (SchemaPlan.Edge edge : entry.edges()) {
        facts.add(List.of(edge.earlier().javaType().getName(), edge.reason()));
      }
    }
    return facts;
  }

  private static List<Object> facts(Schedule.Sequence sequence) {
    List<Object> facts = new ArrayList<>();
    for (Schedule.Entry entry : sequence.entries()) {
      facts.add(List.of(entry.processor().name().descriptor().qualified(), entry.fused()));
      entry
          .edges()
          .forEach(e -> facts.add(List.of(e.earlier().descriptor().qualified(), e.reason())));
    }
    return facts;
  }

  private static final class Loader extends ClassLoader {
    private final Map<String, JavaFileObject> classes = new HashMap<>();

    Loader(Compilation compilation) {
      super(SchemaPlan.class.getClassLoader());
      compilation.generatedFiles().forEach(file -> classes.put(file.toUri().getPath(), file));
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      JavaFileObject file = classes.get("/CLASS_OUTPUT/" + name.replace('.', '/') + ".class");
      if (file == null) {
        throw new ClassNotFoundException(name);
      }
      try (InputStream in = file.openInputStream()) {
        byte[] bytes = in.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}

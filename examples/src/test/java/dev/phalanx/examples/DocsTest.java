package dev.phalanx.examples;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the manual to the product. {@link PageSource} says how a page's code is read. */
class DocsTest {
  private static final Path README = Path.of("../README.md");

  @TempDir Path classes;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
      return Stream.concat(
              Stream.of(README), docs.filter(path -> path.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  /** The page of errors shows wrong code on purpose, and {@link TutorialTest} builds its page. */
  static Stream<Path> pagesOfRightCode() throws IOException {
    return pages().stream()
        .filter(path -> !path.endsWith("errors.md") && !path.endsWith("tutorial.md"));
  }

  @ParameterizedTest
  @MethodSource("pagesOfRightCode")
  void codeCompilesWithoutWarningsAndRuns(Path path) throws Exception {
    PageSource source = new PageSource(new Page(path));

    assertThat(compile(source)).isEmpty();
    for (String mainClass : source.mainClasses) {
      assertThat(run(mainClass).err()).isEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(Path path) throws IOException {
    assertThat(new Page(path).brokenLinks()).isEmpty();
  }

  @Test
  void readmeProgramPrintsWhatItSays() throws Exception {
    assertThat(compile(new PageSource(new Page(README)))).isEmpty();

    assertThat(run("demo.Main").out()).containsExactly("Position[x=0.5, y=1.0]");
    assertThat(Files.readString(README)).contains("// Position[x=0.5, y=1.0]");
  }

  @Test
  void excerptsAreWhatTheCompilerWrites() throws IOException {
    Page page = new Page(Path.of("../docs/generated-code.md"));
    assertThat(compile(new PageSource(page))).isEmpty();
    List<Page.Block> excerpts = page.blocks.stream().filter(Excerpt::isOne).toList();

    assertThat(excerpts).isNotEmpty();
    for (Page.Block block : excerpts) {
      String file = Files.readString(classes.resolve("page").resolve(Excerpt.fileOf(block)));
      assertWithMessage(
              "What generated-code.md:%s quotes, but is not in:\n%s", block.line() + 1, file)
          .that(Excerpt.missingParts(block.text(), file))
          .isEmpty();
    }
  }

  @Test
  void aStaleExcerptIsFound() {
    String file = "a\n  b 0x1fL\nc\nd\n";

    assertThat(Excerpt.missingParts("a\nb 0x...L\n// ...\nd\n", file)).isEmpty();
    assertThat(Excerpt.missingParts("a\nc\n", file)).hasSize(1);
    assertThat(Excerpt.missingParts("d\n// ...\na\n", file)).hasSize(1);
  }

  @Test
  void faultsInAPageAreFound(@TempDir Path folder) throws IOException {
    Page page =
        new Page(
            Files.writeString(
                folder.resolve("faulty.md"),
                """
                # A `World` title
                [fine](#a-world-title) [no heading](faulty.md#other) [no file](absent.md)
                ```java
                class Raw { List items; }
                ```
                """));

    assertThat(page.brokenLinks()).containsExactly("faulty.md#other", "absent.md");
    assertThat(String.join("\n", compile(new PageSource(page)))).contains("faulty.md:4: ");
  }

  /** Compiles with the processor, which is on the class path, and returns all diagnostics. */
  private List<String> compile(PageSource source) {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> options =
        List.of(
            "-Xlint:all,-processing,-path",
            "-processorpath",
            System.getProperty("java.class.path"),
            "-d",
            classes.toString());
    ToolProvider.getSystemJavaCompiler()
        .getTask(null, null, diagnostics, options, null, List.of(source))
        .call();
    return diagnostics.getDiagnostics().stream().map(Object::toString).toList();
  }

  private Printed run(String mainClass) throws Exception {
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
      main.setAccessible(true);
      return Printed.by(
          () -> {
            main.invoke(null, (Object) new String[0]);
            return 0;
          });
    }
  }
}

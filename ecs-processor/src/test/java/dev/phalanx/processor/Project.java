package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.annotations.Phase;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;
import org.jspecify.annotations.Nullable;

/** A user's project on disk, which can be compiled again and again into the same output. */
final class Project {
  static final String IMPORTS = "import dev.phalanx.*; import dev.phalanx.annotations.*; ";

  private final Path root;
  private final List<Path> classPath = new ArrayList<>();
  private final List<Processor> otherProcessors = new ArrayList<>();
  private Supplier<JavaCompiler> compiler = ToolProvider::getSystemJavaCompiler;
  private List<String> options = List.of();
  private List<String> reprocessed = List.of();
  private boolean isEcj;
  private String pathOption = "-classpath";

  Project(Path root) throws IOException {
    this.root = root;
    Files.createDirectories(generated());
    classPath.add(Files.createDirectories(classes()));
  }

  /** What a compilation said, each as {@code File.java:line: kind: message}. */
  record Result(List<String> messages) {
    void assertClean() {
      assertThat(messages).isEmpty();
    }

    String only() {
      assertThat(messages).hasSize(1);
      return messages.get(0);
    }
  }

  Path classes() {
    return root.resolve("classes");
  }

  Path generated() {
    return root.resolve("generated");
  }

  Project withEcj() {
    compiler = EclipseCompiler::new;
    isEcj = true;
    return withOptions("-17");
  }

  Project withOptions(String... given) {
    options = List.of(given);
    return this;
  }

  Project with(Processor other) {
    otherProcessors.add(other);
    return this;
  }

  Project dependingOn(Path library) {
    classPath.add(library);
    return this;
  }

  /** Has compiled classes processed again, as Gradle does. */
  Project reprocessing(String... classNames) {
    reprocessed = List.of(classNames);
    return this;
  }

  Project asModule() {
    pathOption = "--module-path";
    return withoutOutputOnClassPath();
  }

  Project withoutOutputOnClassPath() {
    classPath.remove(classes());
    return this;
  }

  /** Writes a file, with its package line and Phalanx's imports added to the first line. */
  Path source(String path, String body) throws IOException {
    int slash = path.lastIndexOf('/');
    String header = slash < 0 ? "" : "package " + path.substring(0, slash).replace('/', '.') + "; ";
    Path file = root.resolve("src").resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, header + IMPORTS + body);
  }

  Result compile(Path... sources) throws IOException {
    JavaCompiler tool = compiler.get();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> arguments = new ArrayList<>(options);
    String path =
        Stream.concat(classPath.stream().map(Path::toString), runtime())
            .collect(Collectors.joining(File.pathSeparator));
    arguments.addAll(
        List.of(
            "-encoding",
            "UTF-8",
            "-d",
            classes().toString(),
            "-s",
            generated().toString(),
            pathOption,
            path));
    try (StandardJavaFileManager files =
        tool.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
      JavaCompiler.CompilationTask task =
          tool.getTask(
              new StringWriter(),
              files,
              diagnostics,
              arguments,
              reprocessed,
              files.getJavaFileObjectsFromFiles(Stream.of(sources).map(Path::toFile).toList()));
      task.setProcessors(
          Stream.concat(
                  otherProcessors.stream(),
                  Stream.of(new DeletionWatcher(), new PhalanxProcessor()))
              .toList());
      boolean succeeded = task.call();
      List<String> messages = describe(diagnostics.getDiagnostics());
      assertWithMessage("%s", messages)
          .that(succeeded)
          .isEqualTo(messages.stream().noneMatch(message -> message.contains(": error: ")));
      // Ecj has warnings of its own by default, about unused imports for one.
      return new Result(
          messages.stream()
              .filter(message -> !isEcj || message.contains(": error: ") || message.contains("[PX"))
              .toList());
    }
  }

  /** The jars and folders of the runtime, without the rest of the test class path. */
  private static Stream<String> runtime() {
    return Stream.of(dev.phalanx.World.class, Phase.class, Nullable.class)
        .map(
            type ->
                Path.of(
                        java.net.URI.create(
                            type.getProtectionDomain().getCodeSource().getLocation().toString()))
                    .toString());
  }

  static List<String> describe(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
    return diagnostics.stream()
        .filter(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.NOTE)
        .map(
            diagnostic ->
                "%s:%s: %s: %s"
                    .formatted(
                        diagnostic.getSource() == null
                            ? ""
                            : diagnostic.getSource().getName().replaceAll(".*[/\\\\]", ""),
                        diagnostic.getLineNumber(),
                        diagnostic.getKind() == Diagnostic.Kind.ERROR ? "error" : "warning",
                        diagnostic.getMessage(Locale.ROOT)))
        .toList();
  }

  /** The generated files' texts by their relative paths. */
  SortedMap<String, String> generatedFiles() throws IOException {
    SortedMap<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(generated())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        texts.put(
            generated().relativize(file).toString().replace(File.separatorChar, '/'),
            Files.readString(file));
      }
    }
    return texts;
  }

  /** The processors of a generated schema, in schedule order. */
  List<String> schedule(String schemaFile) throws IOException {
    return Pattern.compile("plan\\.run\\((\\w+)_Descriptor")
        .matcher(Files.readString(generated().resolve(schemaFile)))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  /** Calls a compiled class's public static {@code run()}. */
  Object run(String className) throws Exception {
    List<URL> urls = new ArrayList<>();
    for (Path entry : classPath) {
      urls.add(entry.toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader())) {
      return loader.loadClass(className).getMethod("run").invoke(null);
    }
  }
}

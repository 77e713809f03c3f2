package dev.phalanx.builds.support;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** A user's project in a temporary folder, with its sources in {@code src/main/java}. */
public final class Project {
  private static final String IMPORTS = "import dev.phalanx.*; import dev.phalanx.annotations.*;\n";

  private final Path root;
  private final Installation phalanx;

  public Project(Path root, Installation phalanx) throws IOException {
    this.root = Files.createDirectories(root);
    this.phalanx = phalanx;
  }

  public Path path(String relative) {
    return root.resolve(relative);
  }

  public Path write(String relative, String text) throws IOException {
    Files.createDirectories(path(relative).getParent());
    return Files.writeString(path(relative), text);
  }

  /** Writes a whole source file, such as {@code demo/Main}. */
  public Path verbatim(String name, String text) throws IOException {
    return write("src/main/java/" + name + ".java", text);
  }

  /** Writes a source file, and adds its package line and Phalanx's imports. */
  public Path source(String name, String body) throws IOException {
    int slash = name.lastIndexOf('/');
    String header = slash < 0 ? "" : "package " + name.substring(0, slash).replace('/', '.') + "; ";
    return verbatim(name, header + IMPORTS + body);
  }

  /** Writes a POM around a snippet. */
  public void pom(String snippet) throws IOException {
    write(
        "pom.xml",
        """
        <project>
          <modelVersion>4.0.0</modelVersion>
          <groupId>example</groupId>
          <artifactId>game</artifactId>
          <version>1</version>
          %s
        </project>
        """
            .formatted(snippet));
  }

  public List<Path> sources() throws IOException {
    return files(path("src"));
  }

  /** Compiles into {@code out} and {@code generated} with javac, in this process. */
  public Outcome javac(List<Path> sources) throws IOException {
    StringWriter output = new StringWriter();
    PrintWriter printer = new PrintWriter(output);
    int status =
        java.util.spi.ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(printer, printer, arguments(phalanx.processor(), sources).toArray(String[]::new));
    return new Outcome(status, output.toString());
  }

  /** The same with Eclipse's compiler. */
  public Outcome ecj(List<Path> sources) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-17", "-Xemacs"));
    arguments.addAll(arguments(phalanx.processor(), sources));
    StringWriter output = new StringWriter();
    PrintWriter printer = new PrintWriter(output);
    boolean succeeded =
        BatchCompiler.compile(arguments.toArray(String[]::new), printer, printer, null);
    return new Outcome(succeeded ? 0 : 1, output.toString());
  }

  /** The same with javac in a process of its own. */
  public Command forkedJavac(List<Path> processorPath, List<Path> sources) throws IOException {
    return forkedJavac(Programs.OWN_JDK, processorPath, sources);
  }

  public Command forkedJavac(Path jdk, List<Path> processorPath, List<Path> sources)
      throws IOException {
    return new Command(root, jdk.resolve("bin/javac"), "-J-XX:TieredStopAtLevel=1")
        .with(arguments(processorPath, sources).toArray());
  }

  private List<String> arguments(List<Path> processorPath, List<Path> sources) throws IOException {
    Path classes = Files.createDirectories(path("out"));
    Path generated = Files.createDirectories(path("generated"));
    return Stream.concat(
            Stream.of(
                "-encoding",
                "UTF-8",
                "-d",
                classes,
                "-s",
                generated,
                "-cp",
                classPath(classes),
                "-processorpath",
                join(processorPath.stream())),
            sources.stream())
        .map(Object::toString)
        .toList();
  }

  /** Runs a main class from a folder of classes, and returns what it prints. */
  public String run(String classes, String mainClass) throws IOException {
    return new Command(
            root, Programs.OWN_JDK.resolve("bin/java"), "-cp", classPath(path(classes)), mainClass)
        .run()
        .succeeded();
  }

  /** The classes, the runtime, and any jars that have been put in {@code lib}. */
  private String classPath(Path classes) throws IOException {
    List<Path> extra = Files.isDirectory(path("lib")) ? files(path("lib")) : List.of();
    return join(Stream.of(List.of(classes), phalanx.runtime(), extra).flatMap(List::stream));
  }

  public void addToLib(Path jar) throws IOException {
    Files.copy(jar, Files.createDirectories(path("lib")).resolve(jar.getFileName()));
  }

  /** The files below a folder by their relative paths, with one character for each byte. */
  public static SortedMap<String, String> contents(Path folder) throws IOException {
    SortedMap<String, String> contents = new TreeMap<>();
    for (Path file : files(folder)) {
      contents.put(
          folder.relativize(file).toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
    }
    return contents;
  }

  public static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    }
  }

  private static String join(Stream<Path> paths) {
    return paths.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }
}

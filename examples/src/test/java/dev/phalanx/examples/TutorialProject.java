package dev.phalanx.examples;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * The folder of a reader who follows the tutorial.
 *
 * <p>A {@code java} or {@code xml} block is a whole file and a {@code diff} block edits one; the
 * second word of either is the path. An {@code sh} block builds what there is so far, and a {@code
 * text} block is what that prints.
 */
final class TutorialProject {
  /** What one of the page's commands compiled, and what the page says that it prints. */
  record Build(
      String command,
      Path classes,
      List<Diagnostic<? extends JavaFileObject>> diagnostics,
      List<String> quoted) {
    URLClassLoader loader() throws IOException {
      return new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader());
    }
  }

  private final Path folder;

  TutorialProject(Path folder) {
    this.folder = folder;
  }

  /** Takes the blocks in order, and returns a build for each command. */
  List<Build> follow(List<Page.Block> blocks) throws IOException {
    List<Build> builds = new ArrayList<>();
    for (Page.Block block : blocks) {
      switch (block.info()) {
        case "java", "xml" -> write(block);
        case "diff" -> edit(block);
        case "sh" -> builds.add(build(block.text().strip()));
        case "text" -> builds.get(builds.size() - 1).quoted().addAll(block.text().lines().toList());
        default -> throw new AssertionError("Unknown kind of block at line " + (block.line() + 1));
      }
    }
    return builds;
  }

  private Path fileOf(Page.Block block) {
    return folder.resolve(block.text().split("\\s", 3)[1]);
  }

  private void write(Page.Block block) throws IOException {
    Path file = fileOf(block);
    Files.createDirectories(file.getParent());
    Files.writeString(file, block.text());
  }

  private void edit(Page.Block block) throws IOException {
    Path file = fileOf(block);
    String text = Files.readString(file);
    String before = linesWithout("+", block);
    assertWithMessage("The edit at line %s must fit exactly one place", block.line() + 1)
        .that(text.contains(before) && text.indexOf(before) == text.lastIndexOf(before))
        .isTrue();
    Files.writeString(file, text.replace(before, linesWithout("-", block)));
  }

  /** Returns one side of an edit, as whole lines between line breaks. */
  private static String linesWithout(String mark, Page.Block edit) {
    return edit.text()
        .lines()
        .skip(1)
        .filter(line -> !line.startsWith(mark))
        .map(line -> line.isEmpty() ? line : line.substring(1))
        .collect(joining("\n", "\n", "\n"));
  }

  private Build build(String command) throws IOException {
    Path classes = Files.createTempDirectory(folder, "classes");
    // Game.java holds several declarations, which javac objects to only when asked.
    List<String> options =
        List.of(
            "-Xlint:all,-auxiliaryclass,-processing,-path",
            "-processorpath",
            System.getProperty("java.class.path"),
            "-d",
            classes.toString());
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8);
        Stream<Path> tree = Files.walk(folder.resolve("src"))) {
      List<Path> sources = tree.filter(Files::isRegularFile).sorted().toList();
      javac
          .getTask(
              null, files, diagnostics, options, null, files.getJavaFileObjectsFromPaths(sources))
          .call();
    }
    return new Build(command, classes, diagnostics.getDiagnostics(), new ArrayList<>());
  }
}

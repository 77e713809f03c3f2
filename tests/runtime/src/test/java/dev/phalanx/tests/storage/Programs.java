package dev.phalanx.tests.storage;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles programs that a test has written, with the annotation processor, and loads them. */
public final class Programs {
  private static final String IMPORTS =
      "import dev.phalanx.*; import dev.phalanx.annotations.*; import java.util.*;\n";

  private Programs() {}

  /**
   * Compiles each source as a package of its own, and returns an instance of each one's public
   * class {@code Entry}.
   */
  public static <T> List<T> compile(Path folder, List<String> sources, Class<T> entry)
      throws IOException, ReflectiveOperationException {
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      Path file = Files.createDirectories(folder.resolve("program" + i)).resolve("Entry.java");
      files.add(Files.writeString(file, "package program" + i + "; " + IMPORTS + sources.get(i)));
    }
    runJavac(folder, files);
    ClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, entry.getClassLoader());
    List<T> entries = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      entries.add(
          loader
              .loadClass("program" + i + ".Entry")
              .asSubclass(entry)
              .getConstructor()
              .newInstance());
    }
    return entries;
  }

  private static void runJavac(Path folder, List<Path> files) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter output = new StringWriter();
    List<String> options =
        List.of("-d", folder.toString(), "-cp", System.getProperty("java.class.path"), "-nowarn");
    try (StandardJavaFileManager manager =
        javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              output, manager, null, options, null, manager.getJavaFileObjectsFromPaths(files));
      task.setProcessors(
          ServiceLoader.load(Processor.class).stream()
              .filter(provider -> provider.type().getName().startsWith("dev.phalanx."))
              .map(ServiceLoader.Provider::get)
              .toList());
      boolean compiled = task.call();
      assertWithMessage("javac said:\n%s", output).that(compiled).isTrue();
    }
  }
}

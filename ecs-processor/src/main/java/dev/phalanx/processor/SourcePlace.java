package dev.phalanx.processor;

import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.phalanx.processor.reading.Mirrors;
import java.io.File;
import java.lang.reflect.Field;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/**
 * Where a source file is.
 *
 * @param root the folder above its package's folders, or its own if it is not in those
 * @param file its path below the root, with forward slashes
 */
record SourcePlace(Path root, String file, String packageName) {
  private static final String JAVAC = "com.sun.tools.javac.processing.JavacProcessingEnvironment";

  /**
   * Finds a top-level type's file. Only javac tells, and only unwrapped. Gradle and the IDEs, which
   * wrap or replace it, delete stale classes themselves.
   */
  static Optional<SourcePlace> of(TypeElement type, ProcessingEnvironment environment) {
    if (!environment.getClass().getName().equals(JAVAC)) {
      return Optional.empty();
    }
    TreePath tree = Trees.instance(environment).getPath(type);
    if (tree == null) {
      return Optional.empty();
    }
    URI uri = tree.getCompilationUnit().getSourceFile().toUri();
    return "file".equals(uri.getScheme()) && !uri.isOpaque() && uri.getAuthority() == null
        ? Optional.of(split(new File(uri).toPath(), Mirrors.name(type).packageName()))
        : Optional.empty();
  }

  /** Whether javac is known to have read a type from a class file, as Gradle has it do. */
  static boolean isClassFile(TypeElement type, ProcessingEnvironment environment) {
    if (environment.getClass().getName().startsWith("org.gradle.")) {
      try {
        Field wrapped = environment.getClass().getDeclaredField("delegate");
        wrapped.setAccessible(true);
        return isClassFile(type, (ProcessingEnvironment) wrapped.get(environment));
      } catch (ReflectiveOperationException e) {
        return false;
      }
    }
    return environment.getClass().getName().equals(JAVAC)
        && Trees.instance(environment).getPath(type) == null;
  }

  private static SourcePlace split(Path path, String packageName) {
    String whole = path.normalize().toString().replace(File.separatorChar, '/');
    String simple = whole.substring(whole.lastIndexOf('/') + 1);
    String packaged = packageName.replace('.', '/') + "/" + simple;
    String file = whole.endsWith("/" + packaged) ? packaged : simple;
    return new SourcePlace(
        Path.of(whole.substring(0, whole.length() - file.length())), file, packageName);
  }
}

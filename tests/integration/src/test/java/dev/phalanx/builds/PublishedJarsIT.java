package dev.phalanx.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.phalanx.builds.support.Checkout;
import dev.phalanx.builds.support.Installation;
import dev.phalanx.builds.support.Installed;
import dev.phalanx.builds.support.Project;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Installed.class)
class PublishedJarsIT {
  /** The BOM's modules. */
  static List<String> modules() throws IOException {
    return Pattern.compile("<dependency>\\s*<groupId>.*\\s*<artifactId>(.*)</artifactId>")
        .matcher(Files.readString(Checkout.folderOf("phalanx-bom").resolve("pom.xml")))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  @Test
  void theBomListsAllThatIsInstalled(Installation phalanx) throws IOException {
    assertThat(phalanx.file("phalanx-bom", ".pom").toFile().isFile()).isTrue();
    assertThat(
            Project.files(phalanx.repository().resolve("dev/phalanx")).stream()
                .filter(file -> file.toString().endsWith(Checkout.VERSION + ".jar"))
                .toList())
        .containsExactlyElementsIn(modules().stream().map(phalanx::jar).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ecs-annotations",
        "ecs-runtime",
        "ecs-gameplay",
        "ecs-net",
        "ecs-debugger",
        "host-sim"
      })
  void aLibraryHoldsOnlyItsOwnClasses(String module, Installation phalanx) throws IOException {
    Path classes = Checkout.folderOf(module).resolve("target/classes");
    try (FileSystem jar = FileSystems.newFileSystem(phalanx.jar(module))) {
      assertThat(classesIn(jar.getPath("/"))).containsExactlyElementsIn(classesIn(classes));
    }
  }

  private static List<String> classesIn(Path root) throws IOException {
    return Project.files(root).stream()
        .map(file -> root.relativize(file).toString())
        .filter(name -> name.endsWith(".class"))
        .toList();
  }

  /** The checkout and its clone were built in different folders, at different times. */
  @ParameterizedTest
  @MethodSource("modules")
  void twoBuildsGiveTheSameBytes(String module, Installation phalanx) throws IOException {
    for (String suffix : List.of(".jar", "-sources.jar", "-javadoc.jar")) {
      Path installed = phalanx.file(module, suffix);
      Path own = Checkout.folderOf(module).resolve("target").resolve(installed.getFileName());
      assertWithMessage(
              "%s differs from a fresh clone's. If it holds old files, run mvn clean.", own)
          .that(Files.mismatch(own, installed))
          .isEqualTo(-1);
    }
  }

  @ParameterizedTest
  @MethodSource("modules")
  void everyExportedPublicTypeHasJavadoc(String module, Installation phalanx) throws IOException {
    ModuleDescriptor descriptor =
        ModuleFinder.of(phalanx.jar(module)).findAll().iterator().next().descriptor();
    Set<String> exported =
        descriptor.isAutomatic()
            ? descriptor.packages()
            : descriptor.exports().stream()
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
    Map<String, Boolean> types = new TreeMap<>();
    JavaCompiler javac = javax.tools.ToolProvider.getSystemJavaCompiler();
    try (FileSystem jar = FileSystems.newFileSystem(phalanx.file(module, "-sources.jar"));
        StandardJavaFileManager files =
            javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      List<Path> sources =
          Project.files(jar.getPath("dev")).stream()
              .filter(file -> file.toString().endsWith(".java"))
              .toList();
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
      for (CompilationUnitTree unit : task.parse()) {
        if (exported.contains(unit.getPackageName().toString())) {
          new PublicTypes(Trees.instance(task), types).scan(unit, unit.getPackageName().toString());
        }
      }
    }

    assertThat(types).isNotEmpty();
    assertWithMessage("public types without Javadoc")
        .that(types.keySet().stream().filter(type -> !types.get(type)).toList())
        .isEmpty();
  }

  /** Records for each public type whether it has a doc comment. */
  private static final class PublicTypes extends TreePathScanner<Void, String> {
    private final Trees trees;
    private final Map<String, Boolean> documented;

    PublicTypes(Trees trees, Map<String, Boolean> documented) {
      this.trees = trees;
      this.documented = documented;
    }

    @Override
    public Void visitClass(ClassTree type, String outer) {
      Tree.Kind around = getCurrentPath().getParentPath().getLeaf().getKind();
      if (!type.getModifiers().getFlags().contains(Modifier.PUBLIC)
          && around != Tree.Kind.INTERFACE
          && around != Tree.Kind.ANNOTATION_TYPE) {
        return null;
      }
      String name = outer + "." + type.getSimpleName();
      documented.put(name, trees.getDocComment(getCurrentPath()) != null);
      return super.visitClass(type, name);
    }
  }
}

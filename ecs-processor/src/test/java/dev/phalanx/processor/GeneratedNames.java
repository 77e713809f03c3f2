package dev.phalanx.processor;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.lang.reflect.Member;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The names that the golden files declare, import, or inherit from the runtime. */
final class GeneratedNames {
  final Set<String> variables = new TreeSet<>();
  final Set<String> methods = new TreeSet<>();
  final Set<String> types = new TreeSet<>();

  GeneratedNames() throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    Path folder = Golden.RESOURCES.resolve("golden/expected/demo");
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  null,
                  files,
                  null,
                  null,
                  null,
                  files.getJavaFileObjectsFromPaths(Golden.list(folder, ".java")));
      for (CompilationUnitTree unit : task.parse()) {
        unit.accept(new Gatherer(), null);
      }
    }
    methods.remove("<init>");
    Stream.of(Object.class.getMethods()).map(Member::getName).forEach(methods::remove);
    // These need no import.
    Stream.of("Object", "Override", "String", "SuppressWarnings", "Throwable").forEach(types::add);
  }

  private void addMembers(Class<?> base) {
    for (Class<?> type = base; type != null && type != Object.class; type = type.getSuperclass()) {
      addNames(type.getDeclaredFields(), variables::add);
      addNames(type.getDeclaredMethods(), methods::add);
      Stream.of(type.getDeclaredClasses()).map(Class::getSimpleName).forEach(types::add);
    }
  }

  private static void addNames(Member[] members, Consumer<String> add) {
    Stream.of(members).filter(member -> !member.isSynthetic()).map(Member::getName).forEach(add);
  }

  private final class Gatherer extends TreeScanner<@Nullable Void, @Nullable Void> {
    @Override
    public @Nullable Void visitImport(ImportTree tree, @Nullable Void unused) {
      types.add(tree.getQualifiedIdentifier().toString().replaceFirst(".*\\.", ""));
      return null;
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
      tree.getMembers().stream()
          .filter(ClassTree.class::isInstance)
          .forEach(nested -> types.add(((ClassTree) nested).getSimpleName().toString()));
      try {
        addMembers(Class.forName("dev.phalanx.spi." + tree.getExtendsClause()));
      } catch (ClassNotFoundException extendsNothingOfTheRuntime) {
        // Its superclass, if any, is a golden file too.
      }
      return super.visitClass(tree, null);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
      methods.add(tree.getName().toString());
      return super.visitMethod(tree, null);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
      variables.add(tree.getName().toString());
      return super.visitVariable(tree, null);
    }
  }
}

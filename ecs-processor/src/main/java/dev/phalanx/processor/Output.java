package dev.phalanx.processor;

import static java.util.Objects.requireNonNull;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.reading.Catalog;
import dev.phalanx.processor.reading.Mirrors;
import dev.phalanx.processor.writing.SourceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.tools.FileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Writes generated files, and knows which class names are free. */
final class Output {
  /** A pass starts over once for each stage at most. A file that is still missing cannot be had. */
  private static final int MAX_RESTORES = 4;

  private final Filer filer;
  private final Catalog catalog;
  private final Reporter reporter;
  private final Map<Name, Name> owners = new HashMap<>();
  private final @Nullable IdeBuild ide;
  private final Sources sources;
  private final Map<Name, Started> written = new LinkedHashMap<>();
  private final Map<String, Set<String>> userClasses = new HashMap<>();
  private final Map<Name, Started> started = new LinkedHashMap<>();
  private final Map<Name, Integer> restored = new HashMap<>();

  private record Started(
      Name origin, Name name, FileObject target, Supplier<String> text, boolean isLoose) {}

  private interface Creation {
    FileObject create() throws IOException;
  }

  Output(
      ProcessingEnvironment environment,
      Catalog catalog,
      Reporter reporter,
      Sources sources,
      @Nullable IdeBuild ide) {
    this.filer = environment.getFiler();
    this.ide = ide;
    this.sources = sources;
    this.catalog = catalog;
    this.reporter = reporter;
  }

  /** Whether this round has started a source file, which makes the compiler run another. */
  boolean hasStarted() {
    return !started.isEmpty();
  }

  /** Reserves a declaration's class names, or reports the first that is taken. */
  boolean claim(Declaration declaration) {
    Name name = declaration.name();
    List<Fault> clashes = new ArrayList<>();
    for (Name generated : declaration.generatedNames()) {
      if (isUserClass(generated, name)) {
        clashes.add(
            Fault.of(
                Code.NAME_TAKEN,
                "%s needs the name %s for a generated class, but a class of that name exists. Rename one of them.",
                name,
                generated));
      } else {
        Name owner = owners.computeIfAbsent(generated, free -> name);
        if (!owner.equals(name)) {
          clashes.add(
              Fault.of(
                  Code.NAME_TAKEN,
                  "%s and %s would both generate %s. Rename one of them.",
                  owner,
                  name,
                  generated));
        }
      }
    }
    clashes.stream().findFirst().ifPresent(reporter.on(name)::report);
    return clashes.isEmpty();
  }

  /** Writes those of a declaration's files whose names it holds. */
  void writeClaimed(Name origin, List<SourceFile> files) {
    files.stream()
        .filter(file -> origin.equals(owners.get(file.name())))
        .forEach(file -> write(origin, file));
  }

  void write(Name origin, SourceFile file) {
    write(origin, List.of(file.name()), () -> List.of(file));
  }

  /**
   * Starts source files, which {@link #flush} finishes. They are made on another thread meanwhile,
   * because javac is slow to create a file: it seeks the name in every module.
   *
   * @param files makes a file for each name, without a look at the compiler's elements
   */
  void write(Name origin, List<Name> names, Supplier<List<SourceFile>> files) {
    Set<String> neighbours = userClassesBeside(origin);
    ForkJoinTask<Map<Name, String>> texts =
        ForkJoinTask.adapt(
                () ->
                    files.get().stream()
                        .collect(
                            Collectors.toMap(
                                SourceFile::name, file -> file.text(neighbours::contains))))
            .fork();
    names.forEach(name -> start(origin, name, () -> requireNonNull(texts.join().get(name)), false));
  }

  /** Writes a file that stays when the source of its origin is compiled without writing it. */
  void writeLoose(Name origin, SourceFile file) {
    start(origin, file.name(), () -> file.text(neighbour -> true), true);
  }

  /**
   * Writes again what Eclipse has lost. When a file replaces a class that it has looked at, it
   * starts over without the files of earlier rounds, but for those that made it start over.
   */
  void restoreLost() {
    if (ide != null) {
      for (Started file : List.copyOf(written.values())) {
        if (catalog.type(file.name()).isEmpty()
            && restored.merge(file.name(), 1, Integer::sum) <= MAX_RESTORES) {
          start(file.origin(), file.name(), file.text(), file.isLoose());
        }
      }
    }
  }

  private void start(Name origin, Name name, Supplier<String> text, boolean isLoose) {
    if (ide != null && !ide.takesSources()) {
      return;
    }
    try {
      if (ide != null) {
        // The look makes Eclipse start over if the class exists, so a lost file is a missing class.
        catalog.type(name);
      }
      Element[] origins = isLoose ? new Element[0] : elements(origin);
      FileObject target =
          create(
              name.qualified().replace('.', '/') + ".java",
              () -> filer.createSourceFile(name.qualified(), origins));
      Started file = new Started(origin, name, target, text, isLoose);
      started.put(name, file);
      written.put(name, file);
    } catch (IOException e) {
      reporter.on(origin).report(cannotWrite(name.qualified(), e));
    }
  }

  /** Finishes the source files of a round, in the order in which they were started. */
  void flush() {
    for (Started file : started.values()) {
      try (Writer writer = file.target().openWriter()) {
        writer.write(file.text().get());
      } catch (IOException e) {
        reporter.on(file.origin()).report(cannotWrite(file.name().qualified(), e));
      }
    }
    started.clear();
  }

  /** Writes a text file beside a declaration's generated sources. */
  void writeBeside(Name origin, String file, String text) {
    writeResource(
        origin, StandardLocation.SOURCE_OUTPUT, origin.packageName(), file, text, elements(origin));
  }

  /**
   * Writes the index, which must outlast every declaration. A failure is shown at the one given.
   */
  void writeIndex(Name any, String text) {
    writeResource(any, StandardLocation.CLASS_OUTPUT, "", Index.PATH, text);
  }

  private void writeResource(
      Name culprit,
      StandardLocation location,
      String packageName,
      String file,
      String text,
      Element... origins) {
    try (OutputStream out =
        create(file, () -> filer.createResource(location, packageName, file, origins))
            .openOutputStream()) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      reporter.on(culprit).report(cannotWrite(file, e));
    }
  }

  private FileObject create(String path, Creation creation) throws IOException {
    try {
      return creation.create();
    } catch (FilerException writtenBefore) {
      if (ide == null) {
        throw writtenBefore;
      }
      Eclipse.allowRewriting(filer, path);
      return creation.create();
    }
  }

  private static Fault cannotWrite(String file, IOException cause) {
    return Fault.of(
        Code.CANNOT_WRITE,
        "Cannot write %s: %s. Check that the output folder is writable, and that generated sources are not also passed to the compiler.",
        file,
        String.valueOf(cause.getMessage()));
  }

  /** Eclipse deletes a file when all its origins have gone, which a class file never does. */
  private Element[] elements(Name origin) {
    return catalog.type(origin).filter(type -> ide == null || sources.contains(origin)).stream()
        .toArray(Element[]::new);
  }

  /** Whether a name beside a declaration is that of a class that this processor did not write. */
  boolean isUserClass(Name name, Name declaration) {
    // In a listing of a package, the IDE shows no annotations, and misses secondary classes.
    return ide != null
        ? ide.userClasses.contains(name)
            || catalog.type(name).filter(type -> !Mirrors.isGenerated(type)).isPresent()
        : userClassesBeside(declaration).contains(name.display());
  }

  /** The top-level classes in a declaration's package that this processor did not write. */
  private Set<String> userClassesBeside(Name declaration) {
    return userClasses.computeIfAbsent(
        declaration.packageName(),
        packageName ->
            catalog.type(declaration.outermost()).stream()
                .flatMap(
                    type ->
                        requireNonNull(type.getEnclosingElement()).getEnclosedElements().stream())
                .filter(
                    type ->
                        type.asType().getKind() == TypeKind.DECLARED && !Mirrors.isGenerated(type))
                .map(type -> type.getSimpleName().toString())
                .collect(Collectors.toSet()));
  }
}

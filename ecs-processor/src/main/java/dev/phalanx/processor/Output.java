package dev.phalanx.processor;

import static java.util.Objects.requireNonNull;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.model.Header;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Writes generated files, and knows which class names are free. */
final class Output {
  private final Filer filer;
  private final Catalog catalog;
  private final Reporter reporter;
  private final Map<Name, Name> owners = new HashMap<>();
  private final Set<Name> written = new HashSet<>();
  private final Map<String, Set<String>> userClasses = new HashMap<>();
  private final List<Started> started = new ArrayList<>();

  private record Started(
      Name origin, Name name, JavaFileObject target, ForkJoinTask<Map<Name, String>> texts) {}

  Output(Filer filer, Catalog catalog, Reporter reporter) {
    this.filer = filer;
    this.catalog = catalog;
    this.reporter = reporter;
  }

  /** The number of source files so far. Any new one makes the compiler run another round. */
  int sourceCount() {
    return written.size();
  }

  /** Reserves a declaration's class names, or reports the first that is taken. */
  boolean claim(Header header) {
    Name name = header.name();
    List<Fault> clashes = new ArrayList<>();
    for (Name generated : header.generatedNames()) {
      if (userClassesBeside(name).contains(generated.display())) {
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
    Element[] elements = elements(origin);
    for (Name name : names) {
      try {
        started.add(
            new Started(origin, name, filer.createSourceFile(name.qualified(), elements), texts));
        written.add(name);
      } catch (IOException e) {
        reporter.on(origin).report(cannotWrite(name.qualified(), e));
      }
    }
  }

  /** Finishes the source files of a round, in the order in which they were started. */
  void flush() {
    for (Started file : started) {
      try (Writer writer = file.target().openWriter()) {
        writer.write(requireNonNull(file.texts().join().get(file.name())));
      } catch (IOException e) {
        reporter.on(file.origin()).report(cannotWrite(file.name().qualified(), e));
      }
    }
    started.clear();
  }

  void writeResource(
      Name origin, StandardLocation location, String packageName, String file, String text) {
    try (OutputStream out =
        filer.createResource(location, packageName, file, elements(origin)).openOutputStream()) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      reporter.on(origin).report(cannotWrite(file, e));
    }
  }

  private static Fault cannotWrite(String file, IOException cause) {
    return Fault.of(
        Code.CANNOT_WRITE,
        "Cannot write %s: %s. Check that the output folder is writable, and that generated sources are not also passed to the compiler.",
        file,
        String.valueOf(cause.getMessage()));
  }

  private Element[] elements(Name origin) {
    return catalog.type(origin).stream().toArray(Element[]::new);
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

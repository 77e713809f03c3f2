package dev.phalanx.processor;

import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Summary;
import dev.phalanx.processor.reading.Catalog;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Collectors;
import javax.annotation.processing.Filer;
import javax.tools.StandardLocation;

/**
 * The list, in the class output, of the declarations that were compiled into it. A partial
 * recompile sees only some of the sources, and the compiler cannot list subpackages.
 */
final class Index {
  static final String PATH = "META-INF/phalanx/declarations";

  private final Filer filer;
  private final Catalog catalog;

  Index(Filer filer, Catalog catalog) {
    this.filer = filer;
    this.catalog = catalog;
  }

  /** The entries as the last compilation left them. */
  List<Name> entries() {
    return read("", PATH).stream()
        .flatMap(String::lines)
        .filter(line -> !line.isBlank())
        .map(Summary::decode)
        .toList();
  }

  /** Whether an entry's class is still there, though the compiler was not told to look there. */
  boolean isOutOfSight(Name entry) {
    String outermost = entry.simpleNames().get(0);
    return catalog.type(Name.of(entry.packageName(), outermost)).isEmpty()
        && read(entry.packageName(), outermost + ".class").isPresent();
  }

  static String text(SortedSet<Name> entries) {
    return entries.stream().map(name -> Summary.encode(name) + "\n").collect(Collectors.joining());
  }

  private Optional<String> read(String packageName, String file) {
    try (InputStream in =
        filer.getResource(StandardLocation.CLASS_OUTPUT, packageName, file).openInputStream()) {
      return Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException absent) {
      // Compilers differ in how they say that there is no such file.
      return Optional.empty();
    }
  }
}

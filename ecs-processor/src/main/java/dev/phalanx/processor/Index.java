package dev.phalanx.processor;

import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Summary;
import dev.phalanx.processor.reading.Catalog;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.StandardLocation;

/**
 * The list, in the class output, of the declarations that were compiled into it. A partial
 * recompile sees only some of the sources, and the compiler cannot list subpackages.
 */
final class Index {
  static final String PATH = "META-INF/phalanx/declarations";
  private static final Pattern WITH_SOURCE = Pattern.compile("(\\S+) (\\d{1,9}) (.+)");

  private final Filer filer;
  private final boolean isIde;
  private final Catalog catalog;

  /**
   * One declaration. It holds no absolute path, as it goes into jars.
   *
   * @param root a number that the entries from one source root share
   * @param file the source's path below that root, or empty if the compiler did not tell
   */
  record Entry(Name name, int root, String file) {
    static Entry withoutSource(Name name) {
      return new Entry(name, -1, "");
    }

    private static Entry parse(String line) {
      Matcher parts = WITH_SOURCE.matcher(line);
      return parts.matches()
          ? new Entry(
              Summary.decode(parts.group(1)), Integer.parseInt(parts.group(2)), parts.group(3))
          : withoutSource(Summary.decode(line));
    }

    private String line() {
      return Summary.encode(name) + (file.isEmpty() ? "" : " " + root + " " + file) + "\n";
    }
  }

  Index(ProcessingEnvironment environment, Catalog catalog) {
    this.filer = environment.getFiler();
    this.isIde = Eclipse.isIde(environment);
    this.catalog = catalog;
  }

  /** The entries as the last compilation left them. */
  List<Entry> entries() {
    return read("", PATH).stream()
        .flatMap(String::lines)
        .filter(line -> !line.isBlank())
        .map(Entry::parse)
        .toList();
  }

  /** Whether an entry's class is still there, though the compiler was not told to look there. */
  boolean isOutOfSight(Name entry) {
    // The IDE always looks there, and hides only a class that is about to go or has errors.
    return !isIde
        && catalog.type(entry.outermost()).isEmpty()
        && read(entry.packageName(), entry.outermost().display() + ".class").isPresent();
  }

  /** Whether a class is known not to be in this output. An IDE gives no way to tell. */
  boolean isElsewhere(Name type) {
    return !isIde && read(type.packageName(), type.outermost().display() + ".class").isEmpty();
  }

  static String text(List<Entry> entries) {
    return entries.stream().map(Entry::line).collect(Collectors.joining());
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

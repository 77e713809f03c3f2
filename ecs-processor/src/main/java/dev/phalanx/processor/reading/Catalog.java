package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.model.Summary;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * The declarations that a compilation can see: its own as they are read, and those of jars and
 * earlier compilations through their descriptors. All are keyed by the descriptor's name, which can
 * also be told from an accessor's.
 */
public final class Catalog {
  private final Elements elements;
  private final Map<Name, Optional<Summary>> summaries = new HashMap<>();
  private final Set<Name> waiting = new HashSet<>();
  private final Set<Name> broken = new HashSet<>();
  private @Nullable ModuleElement module;

  public Catalog(Elements elements) {
    this.elements = elements;
  }

  /** Looks types up from the module of this element, which is far quicker than in all modules. */
  public void lookFrom(Element root) {
    module = elements.getModuleOf(root);
  }

  /** Finds a type afresh, since elements do not last from one round to the next. */
  public Optional<TypeElement> type(Name name) {
    TypeElement type;
    try {
      type =
          module == null
              ? elements.getTypeElement(name.qualified())
              : elements.getTypeElement(module, name.qualified());
    } catch (RuntimeException e) {
      // Eclipse's answer for a class that its own file no longer declares.
      if (e.getClass().getSimpleName().equals("AbortCompilation")) {
        return Optional.empty();
      }
      throw e;
    }
    return Optional.ofNullable(type).filter(found -> found.asType().getKind() == TypeKind.DECLARED);
  }

  /** The annotated types of one package, nested ones too, wherever the compiler finds them. */
  public List<Name> declarationsIn(String packageName) {
    PackageElement found =
        module == null
            ? elements.getPackageElement(packageName)
            : elements.getPackageElement(module, packageName);
    return found == null ? List.of() : declarationsIn(found).toList();
  }

  private static Stream<Name> declarationsIn(Element owner) {
    return ElementFilter.typesIn(owner.getEnclosedElements()).stream()
        .filter(type -> !Mirrors.isGenerated(type))
        .flatMap(
            type ->
                Stream.concat(
                    Mirrors.role(type).map(role -> Mirrors.name(type)).stream(),
                    declarationsIn(type)));
  }

  /**
   * Announces a declaration of this compilation, which hides any descriptor from an earlier one.
   */
  public void expect(Name name) {
    waiting.add(name.descriptor());
    broken.remove(name.descriptor());
  }

  public void add(Summary summary) {
    waiting.remove(summary.name().descriptor());
    summaries.put(summary.name().descriptor(), Optional.of(summary));
  }

  public void addBroken(Name name) {
    waiting.remove(name.descriptor());
    broken.add(name.descriptor());
    summaries.remove(name.descriptor());
  }

  /** The summary of a declaration that has been read, or compiled with this processor. */
  public Optional<Summary> summary(Name name) {
    return summaries.computeIfAbsent(
        name.descriptor(), unknown -> load(name.descriptor()).or(() -> load(name.summary())));
  }

  /** The generated classes that say what was asked of the catalog, stand-ins included. */
  public List<Name> consulted() {
    SortedSet<Name> classes = new TreeSet<>(broken);
    summaries.forEach(
        (descriptor, summary) ->
            summary.ifPresentOrElse(
                found ->
                    classes.add(
                        found.role() == Role.PROCESSOR ? found.name().summary() : descriptor),
                () -> type(descriptor).ifPresent(standIn -> classes.add(descriptor))));
    return List.copyOf(classes);
  }

  /** The declaration with this name in any package, if exactly one has been met. */
  Optional<Summary> onlyNamesake(Name name) {
    List<String> wanted = name.descriptor().simpleNames();
    List<Summary> found =
        summaries.entrySet().stream()
            .filter(entry -> entry.getKey().simpleNames().equals(wanted))
            .flatMap(entry -> entry.getValue().stream())
            .toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  boolean isWaiting(Name name) {
    return waiting.contains(name.descriptor());
  }

  public boolean isBroken(Name name) {
    return broken.contains(name.descriptor());
  }

  /** The error for a declaration without a {@link #summary}. */
  public static Fault noDescriptor(Name name) {
    return Fault.of(
        Code.NO_DESCRIPTOR,
        "%s has no descriptor: it is not on the class path, or was compiled without this version of the Phalanx processor. Compile it with ecs-processor on the processor path.",
        name.qualified());
  }

  private Optional<Summary> load(Name holder) {
    return type(holder)
        .map(type -> Mirrors.values(type, "dev.phalanx.spi.Summary", "value"))
        .flatMap(lines -> Summary.parse(lines.stream().map(String::valueOf).toList()));
  }
}

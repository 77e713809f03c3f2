package dev.phalanx.processor;

import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.model.Header;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.reading.Catalog;
import dev.phalanx.processor.reading.Mirrors;
import dev.phalanx.processor.writing.MarkerWriter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Makes an incremental build in Eclipse or VS Code end as a clean one would.
 *
 * <p>Such a build is a series of passes: first the edited files, then the files that name a class
 * whose signature has changed, and so on. Only a file in the pass can gain or lose a message. When
 * an edit elsewhere affects a declaration, we have to <em>recall</em> it into the next pass.
 * Eclipse takes a change to {@code X$Recall} for a change to {@code X}, so writing that does it.
 */
final class IdePass {
  private final IdeBuild build;
  private final Catalog catalog;
  private final Set<Name> declared;
  private final Set<Name> affected = new HashSet<>();
  private boolean isDue;

  /**
   * Finds what is to be done for the declarations outside the pass.
   *
   * @param declared the declarations in the pass
   * @param roots the top-level classes that it begins with, generated ones too
   */
  IdePass(
      IdeBuild build,
      Catalog catalog,
      Set<Name> declared,
      Set<TypeElement> roots,
      Inventory inventory) {
    this.build = build;
    this.catalog = catalog;
    this.declared = declared;
    Set<Name> compiled = roots.stream().map(Mirrors::name).collect(Collectors.toSet());
    roots.stream()
        .filter(root -> !Mirrors.isGenerated(root))
        .map(Mirrors::name)
        .forEach(build.userClasses::add);
    Set<Name> madeFromRoots = inventory.madeFrom(roots).keySet();
    isDue = inventory.hasLost() || roots.stream().anyMatch(Mirrors::isGenerated);
    for (Map.Entry<Name, Role> entry : inventory.roles().entrySet()) {
      Name name = entry.getKey();
      if (declared.contains(name)) {
        continue;
      }
      if (catalog.summary(name).isEmpty()) {
        // The IDE compiles in spite of errors, and this one has only a stand-in.
        catalog.addBroken(name);
        isDue = true;
      } else if (!build.userClasses.contains(name.outermost())
          && (madeFromRoots.contains(name) || isNamed(name, entry.getValue(), compiled))) {
        affected.add(name);
        isDue = true;
      }
    }
  }

  /** Whether the pass has one of a declaration's generated classes, or a namesake of one. */
  private boolean isNamed(Name name, Role role, Set<Name> compiled) {
    return Header.possibleNames(name, role).stream()
        .anyMatch(role == Role.SCHEMA ? build.userClasses::contains : compiled::contains);
  }

  /** Whether the pass has work to do even if it holds no declaration. */
  boolean isDue() {
    return isDue;
  }

  /** Whether the schemas cannot be written yet. */
  boolean isIncomplete(Inventory inventory) {
    return inventory.roles().keySet().stream()
        .anyMatch(name -> catalog.isBroken(name) || isStale(name));
  }

  /** Whether a declaration was compiled against what has changed since. */
  private boolean isStale(Name name) {
    return !declared.contains(name)
        && !catalog.isBroken(name)
        && catalog.summary(name).stream()
            .flatMap(summary -> summary.uses().entrySet().stream())
            .anyMatch(
                use ->
                    catalog.isBroken(use.getKey())
                        || catalog
                            .summary(use.getKey())
                            .filter(used -> used.fingerprint() == use.getValue())
                            .isEmpty());
  }

  /** Recalls what is outdated, may have been mended, or shows other faults than these. */
  void conclude(Inventory inventory, Map<Name, Set<Fault>> faults, Output output) {
    Set<Name> all = inventory.roles().keySet();
    Set<Name> broken = all.stream().filter(catalog::isBroken).collect(Collectors.toSet());
    boolean mayMend = build.broken == null || !broken.containsAll(build.broken);
    build.broken = broken;
    Predicate<Name> isRecalled =
        name ->
            !declared.contains(name)
                && (affected.contains(name) || isStale(name) || (mayMend && broken.contains(name)));
    all.stream()
        .collect(Collectors.groupingBy(Name::outermost, TreeMap::new, Collectors.toList()))
        .forEach(
            (type, inside) -> {
              String messages =
                  inside.stream()
                      .flatMap(name -> faults.getOrDefault(name, Set.of()).stream())
                      .map(Fault::text)
                      .collect(Collectors.joining("\n"));
              mark(type, inside.stream().anyMatch(isRecalled), messages, output);
            });
    all.stream()
        .filter(name -> inventory.roles().get(name) == Role.SCHEMA && !broken.contains(name))
        .forEach(schema -> output.write(schema, MarkerWriter.watch(schema, catalog.consulted())));
  }

  /** The marker also remembers which messages its type was last told to show. */
  private void mark(Name type, boolean isRecalled, String messages, Output output) {
    Name marker = type.generated("$Recall");
    Map<String, Integer> before = new HashMap<>(Map.of("RECALLS", 0, "MESSAGES", 0));
    catalog.type(marker).stream()
        .flatMap(found -> ElementFilter.fieldsIn(found.getEnclosedElements()).stream())
        .forEach(
            field ->
                before.put(field.getSimpleName().toString(), (Integer) field.getConstantValue()));
    Map<String, Integer> after = new HashMap<>(before);
    after.merge("RECALLS", isRecalled ? 1 : 0, Integer::sum);
    after.put("MESSAGES", messages.hashCode());
    if (!after.equals(before)) {
      output.writeLoose(type, MarkerWriter.recall(marker, after));
    }
  }
}

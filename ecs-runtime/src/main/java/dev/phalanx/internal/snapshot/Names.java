package dev.phalanx.internal.snapshot;

import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pairs present declarations with the names under which an image has them. */
final class Names {
  /**
   * What a declaration could take.
   *
   * @param own what was saved under its present name
   * @param formers what was saved under those of its former names that were then still in force
   */
  record Candidate<D, S>(D declaration, @Nullable S own, List<S> formers) {}

  private final Image image;

  Names(Image image) {
    this.image = image;
  }

  /** Returns every {@code @Renamed} of a schema, for an image to record. */
  static Set<Image.Rename> renamesOf(List<Declaration> declarations) {
    Set<Image.Rename> renames = new LinkedHashSet<>();
    for (Declaration type : declarations) {
      type.formerNames().forEach(former -> renames.add(new Image.Rename(type.name(), former)));
      for (Field field : type.fields()) {
        String name = type.name() + "." + field.name();
        field.formerNames().forEach(former -> renames.add(new Image.Rename(name, former)));
        new TreeMap<>(field.formerConstants())
            .forEach(
                (former, present) -> renames.add(new Image.Rename(name + "." + present, former)));
      }
    }
    return Collections.unmodifiableSet(renames);
  }

  /**
   * Returns the former names that the saving world had not given up yet. One that it had given up
   * names something else in the image, if anything.
   *
   * @param scopes what comes before the name in a rename: nothing, or a type's or field's name and
   *     a dot
   */
  List<String> inForce(List<String> scopes, String name, List<String> formerNames) {
    Set<Image.Rename> made = image.renames;
    if (made == null || made.isEmpty() || formerNames.isEmpty()) {
      return formerNames;
    }
    List<String> aliases =
        scopes.stream()
            .flatMap(
                scope -> Stream.concat(Stream.of(name), formerNames.stream()).map(scope::concat))
            .collect(toList());
    return formerNames.stream()
        .filter(
            former ->
                aliases.stream().noneMatch(alias -> made.contains(new Image.Rename(alias, former))))
        .collect(toList());
  }

  /** Returns which of some saved names each thing's declaration takes, if any. */
  <T> Map<T, String> matchDeclarations(
      List<T> things, Function<T, Declaration> declarationOf, Set<String> saved) {
    List<Candidate<T, String>> candidates = new ArrayList<>();
    for (T thing : things) {
      String name = declarationOf.apply(thing).name();
      List<String> formers =
          new ArrayList<>(inForce(List.of(""), name, declarationOf.apply(thing).formerNames()));
      formers.retainAll(saved);
      candidates.add(new Candidate<>(thing, saved.contains(name) ? name : null, formers));
    }
    return match(candidates);
  }

  /** Returns what each declaration takes, if anything. A former name outranks a present one. */
  <D, S> Map<D, S> match(List<Candidate<D, S>> candidates) {
    List<Candidate<D, S>> renamed = new ArrayList<>(candidates);
    renamed.removeIf(candidate -> candidate.formers().isEmpty());
    Set<S> owned = new HashSet<>();
    for (int i = 0; !renamed.isEmpty() && i < candidates.size(); i++) {
      Optional.ofNullable(candidates.get(i).own()).ifPresent(owned::add);
    }
    Map<D, S> matches = new LinkedHashMap<>();
    renamed.forEach(
        candidate -> matches.put(candidate.declaration(), best(candidate.formers(), owned)));
    // With no record of renames, a new name that was saved and that no other claims shows one made.
    boolean unsettled = image.renames == null;
    while (unsettled) {
      unsettled = false;
      for (Candidate<D, S> candidate : renamed) {
        if (candidate.own() != null && !matches.containsValue(candidate.own())) {
          unsettled |= matches.remove(candidate.declaration()) != null;
        }
      }
    }
    Set<S> taken = new HashSet<>(matches.values());
    for (Candidate<D, S> candidate : candidates) {
      if (candidate.own() != null && !taken.contains(candidate.own())) {
        matches.putIfAbsent(candidate.declaration(), candidate.own());
      }
    }
    return matches;
  }

  /** Finds a saved type by its qualified name, or by an ending of it. */
  @Nullable SavedType type(String name) {
    List<SavedType> fits = new ArrayList<>();
    for (SavedType type : image.types) {
      if (type.name.equals(name)) {
        return type;
      } else if (type.name.endsWith("." + name)) {
        fits.add(type);
      }
    }
    if (fits.size() > 1) {
      throw new IllegalArgumentException(
          "The name "
              + name
              + " fits several saved types: "
              + fits.stream().map(type -> type.name).collect(toList())
              + ". Write the qualified name.");
    }
    return fits.isEmpty() ? null : fits.get(0);
  }

  /** Finds a saved field by a name such as {@code Body.at.x}. */
  @Nullable SavedColumn field(String name) {
    for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', dot + 1)) {
      SavedColumn column = SavedColumn.in(type(name.substring(0, dot)), name.substring(dot + 1));
      if (column != null) {
        return column;
      }
    }
    return null;
  }

  /** Prefers a former name that has not been reused. */
  private static <S> S best(List<S> formers, Set<S> owned) {
    return formers.stream()
        .filter(former -> !owned.contains(former))
        .findFirst()
        .orElse(formers.get(0));
  }
}

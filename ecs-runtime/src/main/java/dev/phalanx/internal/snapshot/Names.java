package dev.phalanx.internal.snapshot;

import dev.phalanx.spi.Declaration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Pairs saved names with present declarations. */
final class Names {
  private Names() {}

  /**
   * Returns the declaration for each saved name that has one. A declaration takes its own name if
   * that was saved, else the first of its former names that is left.
   */
  static <D> Map<String, D> match(
      Collection<String> saved,
      Collection<D> present,
      Function<D, String> name,
      Function<D, List<String>> formerNames) {
    Set<String> open = new HashSet<>(saved);
    Map<String, D> matches = new HashMap<>();
    List<D> unmatched = new ArrayList<>();
    for (D declaration : present) {
      if (open.remove(name.apply(declaration))) {
        matches.put(name.apply(declaration), declaration);
      } else {
        unmatched.add(declaration);
      }
    }
    for (D declaration : unmatched) {
      for (String former : formerNames.apply(declaration)) {
        if (open.remove(former)) {
          matches.put(former, declaration);
          break;
        }
      }
    }
    return matches;
  }

  static boolean isOrWas(Declaration declaration, String saved) {
    return declaration.name().equals(saved) || declaration.formerNames().contains(saved);
  }
}

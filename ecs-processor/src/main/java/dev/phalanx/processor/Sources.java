package dev.phalanx.processor;

import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.reading.Mirrors;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;

/**
 * Tells what has become of the sources of earlier compilations, since javac leaves the classes of a
 * deleted one behind. The index only numbers its source roots: one is recognized as a root of this
 * compilation that still holds any of its files.
 */
final class Sources {
  private final ProcessingEnvironment environment;
  private final Map<Name, SourcePlace> placesByType = new HashMap<>();
  private final Set<Name> types = new HashSet<>();
  private final Set<SourcePlace> places = new HashSet<>();
  private final Set<Path> roots = new LinkedHashSet<>();
  private final Map<Name, Index.Entry> earlier = new HashMap<>();
  private final Map<Integer, Set<Path>> recognized = new HashMap<>();

  Sources(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  /** Notes a top-level type of this compilation. */
  void add(TypeElement type) {
    types.add(Mirrors.name(type));
    SourcePlace.of(type, environment)
        .ifPresent(
            place -> {
              placesByType.put(Mirrors.name(type), place);
              places.add(place);
              roots.add(place.root());
            });
  }

  /** Whether a type is part of this compilation. */
  boolean contains(Name type) {
    return types.contains(type.outermost());
  }

  /** Matches the index's roots with those of the types added so far. */
  void recall(List<Index.Entry> entries) {
    for (Index.Entry entry : entries) {
      earlier.put(entry.name(), entry);
      for (Path root : roots) {
        if (holds(root, entry)) {
          recognized.computeIfAbsent(entry.root(), number -> new LinkedHashSet<>()).add(root);
        }
      }
    }
  }

  /** Whether an entry's file is part of this compilation, whatever it declares now. */
  boolean isRecompiled(Index.Entry entry) {
    return rootsOf(entry).stream()
        .map(root -> new SourcePlace(root, entry.file(), entry.name().packageName()))
        .anyMatch(places::contains);
  }

  /** Whether an entry's file is known to be gone. */
  boolean isDeleted(Index.Entry entry) {
    Set<Path> candidates = rootsOf(entry);
    return !candidates.isEmpty() && candidates.stream().noneMatch(root -> holds(root, entry));
  }

  /** The next index, whose roots are numbered in order of appearance. */
  List<Index.Entry> entries(SortedSet<Name> names) {
    // A key is a root's path, or the old number of one that was not recognized.
    Map<Object, Integer> numbers = new HashMap<>();
    List<Index.Entry> entries = new ArrayList<>();
    for (Name name : names) {
      SourcePlace place = placesByType.get(name.outermost());
      Index.Entry old = earlier.getOrDefault(name, Index.Entry.withoutSource(name));
      Object root =
          place != null
              ? place.root()
              : rootsOf(old).stream().<Object>map(path -> path).findFirst().orElse(old.root());
      int number = numbers.computeIfAbsent(root, unseen -> numbers.size());
      entries.add(new Index.Entry(name, number, place != null ? place.file() : old.file()));
    }
    return entries;
  }

  private Set<Path> rootsOf(Index.Entry entry) {
    return recognized.getOrDefault(entry.root(), Set.of());
  }

  private static boolean holds(Path root, Index.Entry entry) {
    return new File(root.toFile(), entry.file()).isFile();
  }
}

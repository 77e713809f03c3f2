package dev.phalanx.internal.snapshot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedArchetype;
import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.watch.Watcher;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.StatefulType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Saves and restores which rows each {@code changed} method has yet to see. A method sees them all
 * again if a restore cannot bring back what it derived from them.
 */
final class ChangeMarks {
  /**
   * Is given 64 rows of a chunk, and the numbers of that chunk and that word in the whole world.
   */
  private interface WordAction {
    void accept(StoredChunk chunk, int word, int chunkNumber, int wordNumber);
  }

  private final Storage storage;
  private final List<Binding> bindings;
  private final List<Binding> watchers;
  private final Set<Class<?>> partlyUnsaved = new HashSet<>();
  private final boolean commandsReachUnsaved;

  /**
   * @param declarations those whose unsaved fields a restore loses
   * @param suspectsCommands whether any method that takes commands may have derived those
   */
  ChangeMarks(
      Storage storage,
      List<Binding> bindings,
      List<Declaration> declarations,
      boolean suspectsCommands) {
    this.storage = storage;
    this.bindings = bindings;
    watchers =
        bindings.stream()
            .filter(binding -> binding.watcher != null && !binding.processor.isPresentation())
            .collect(toList());
    declarations.stream()
        .filter(ChangeMarks::isPartlyUnsaved)
        .forEach(type -> partlyUnsaved.add(type.javaType()));
    commandsReachUnsaved =
        suspectsCommands
            && storage.types.all().stream()
                .anyMatch(
                    type -> type.kind != Kind.SIGNAL && partlyUnsaved.contains(type.javaType));
  }

  void capture(Image image) {
    for (Binding method : watchers) {
      Watcher watcher = requireNonNull(method.watcher);
      if (!method.method.ofParent().isEmpty()) {
        storage.treeMarks(watcher).markChildrenOfChanged();
      }
      long[] words = new long[image.archetypes.stream().mapToInt(SavedArchetype::words).sum()];
      forEachWord(
          (chunk, word, chunkNumber, wordNumber) ->
              words[wordNumber] = chunk.marks().word(watcher.slot, word));
      image.marks.put(new Image.Method(method.processor.name(), method.savedName), words);
    }
  }

  /**
   * Takes the saved marks, for chunks that hold the rows that they held and start as changed.
   *
   * @param isMigrated whether a type's values are not all as they were saved
   */
  void restore(Matching matching, Predicate<Class<?>> isMigrated) {
    for (Binding watcher : watchers) {
      String processor = matching.savedName(watcher.processor);
      long[] marks =
          processor == null
              ? null
              : matching.image.marks.get(new Image.Method(processor, watcher.savedName));
      if (marks != null
          && watcher.method.changed().stream().noneMatch(isMigrated)
          && watcher.method.ofParent().stream().noneMatch(isMigrated)
          && !derivesLost(watcher, isMigrated.or(partlyUnsaved::contains), new HashSet<>())) {
        restore(watcher, marks, matching.image.isFormat1());
      }
    }
  }

  private void restore(Binding method, long[] marks, boolean areByChunk) {
    // Marks by chunk say nothing of what has happened to a parent or a link.
    if (areByChunk && !method.method.ofParent().isEmpty()) {
      return;
    }
    Watcher watcher = requireNonNull(method.watcher);
    forEachWord(
        (chunk, word, chunkNumber, wordNumber) ->
            watcher.restore(
                chunk,
                word,
                areByChunk
                    ? -(wordAt(marks, chunkNumber >>> 6) >>> chunkNumber & 1)
                    : wordAt(marks, wordNumber)));
  }

  private static long wordAt(long[] words, int index) {
    return index < words.length ? words[index] : 0;
  }

  /**
   * Whether a method, or a receiver of its signals, can write something that was not brought back.
   */
  private boolean derivesLost(Binding method, Predicate<Class<?>> isLost, Set<Binding> seen) {
    return seen.add(method)
        && (isLost.test(method.processor.javaType())
            || method.writes().stream().anyMatch(isLost)
            || (commandsReachUnsaved && method.takesCommands())
            || bindings.stream()
                .filter(
                    receiver ->
                        !receiver.processor.isPresentation()
                            && method.sends().contains(receiver.method.subject()))
                .anyMatch(receiver -> derivesLost(receiver, isLost, seen)));
  }

  private void forEachWord(WordAction action) {
    int chunkNumber = 0;
    int wordNumber = 0;
    for (Archetype at = storage.archetypes.first(); at != null; at = at.next()) {
      for (int i = 0; i < at.chunkCount; i++, chunkNumber++) {
        for (int word = 0; word << 6 < at.chunks[i].size; word++) {
          action.accept(at.chunks[i], word, chunkNumber, wordNumber++);
        }
      }
    }
  }

  private static boolean isPartlyUnsaved(Declaration type) {
    return type.fields().stream().anyMatch(field -> !TypeSaver.isSaved(type, field))
        || (type instanceof StatefulType owner
            && (owner.state().isTransient() || !owner.state().transients().isEmpty()));
  }
}

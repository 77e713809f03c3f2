package dev.phalanx.gameplay.config;

import dev.phalanx.Trait;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * All that files may name.
 *
 * @param processors the processors and groups that each ending of a qualified name fits
 */
record Vocabulary(
    TypeNames types,
    Map<String, Form<? extends Trait>> traits,
    Map<String, Form<?>> lists,
    Map<String, Set<Class<?>>> processors,
    BiConsumer<Class<?>, Boolean> switcher) {
  static final String PROCESSORS = "processors";
  static final int VERSION = 1;
  static final List<String> FILE_KEYS = List.of("version", "entities", "$schema");
  static final List<String> CONFIG_KEYS =
      List.of("parent", "abstract", "remove", "traits", "fragments", "tags", "children");
}

package dev.phalanx.gameplay.config;

import dev.phalanx.Trait;
import java.util.List;
import java.util.Map;

/** All that files may name. */
record Vocabulary(
    TypeNames types, Map<String, Form<? extends Trait>> traits, Map<String, Form<?>> lists) {
  static final int VERSION = 1;
  static final List<String> FILE_KEYS = List.of("version", "entities", "$schema");
  static final List<String> CONFIG_KEYS =
      List.of("parent", "abstract", "remove", "traits", "fragments", "tags");
}

package dev.phalanx.gameplay.config;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A file's tree, whatever its syntax. A scalar stays text until the type it must have is known. */
sealed interface Node {
  Location at();

  /** Says what this is, for a message. */
  String describe();

  /** Returns whether nothing, or null, was written. */
  default boolean isNull() {
    return false;
  }

  default Collection<Entry> asMap(String subject) {
    if (this instanceof Mapping mapping) {
      return mapping.entries().values();
    }
    if (isNull()) {
      return List.of();
    }
    throw mismatch(subject, "a map, like {name: value}");
  }

  default List<Node> asList(String subject) {
    if (this instanceof Sequence sequence) {
      return sequence.items();
    }
    if (isNull()) {
      return List.of();
    }
    throw mismatch(subject, "a list, like [a, b]");
  }

  default String asName(String subject) {
    if (this instanceof Scalar scalar && !isNull()) {
      return scalar.text();
    }
    throw mismatch(subject, "a name");
  }

  default ConfigException mismatch(String subject, String wanted) {
    return at().fault(subject + " is " + describe() + ". Give " + wanted + ".");
  }

  /** A single value. It is plain unless it was written in quotes or as a block of text. */
  record Scalar(Location at, String text, boolean plain) implements Node {
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    @Override
    public boolean isNull() {
      return plain && NULLS.contains(text);
    }

    @Override
    public String describe() {
      if (plain) {
        return text.isEmpty() ? "empty" : Names.shorten(text);
      }
      return "the text " + Names.quote(text);
    }
  }

  record Sequence(Location at, List<Node> items) implements Node {
    @Override
    public String describe() {
      return "a list";
    }
  }

  record Mapping(Location at, Map<String, Entry> entries) implements Node {
    @Override
    public String describe() {
      return "a map";
    }
  }

  /** A key and its value, located at the key. */
  record Entry(Location at, String key, Node value) {}
}

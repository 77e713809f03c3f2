package dev.phalanx.gameplay.config;

import org.jspecify.annotations.Nullable;

/** Takes a YAML parser's bare events, so that no library guesses a type or builds an object. */
final class YamlEvents {
  final TreeBuilder tree;

  private final Source source;
  private Location at;

  // The parsers count code points. These follow them, to tell the same place in chars.
  private int codePoints;
  private int offset;

  YamlEvents(Source source) {
    this.source = source;
    tree = new TreeBuilder(source);
    at = source.atLine(1);
  }

  /** Takes the line of the next event, counted from 0. */
  void moveTo(int line) {
    at = source.atLine(line + 1);
  }

  /** Takes a scalar that ends after this many code points of the file. */
  void scalar(
      String value, boolean isPlain, @Nullable String tag, @Nullable String anchor, int end) {
    refuseTag("tag:yaml.org,2002:str".equals(tag) ? null : tag);
    offset = source.text().offsetByCodePoints(offset, end - codePoints);
    codePoints = end;
    tree.scalar(new Node.Scalar(at, value, isPlain && tag == null), offset, anchor);
  }

  void start(boolean isMap, @Nullable String tag, @Nullable String anchor) {
    refuseTag(tag);
    tree.start(at, isMap, anchor);
  }

  void alias(String anchor) {
    tree.alias(at, anchor);
  }

  private void refuseTag(@Nullable String tag) {
    if (tag != null) {
      throw at.fault("The YAML tag " + Names.quote(tag) + " has no meaning here. Remove it.");
    }
  }
}

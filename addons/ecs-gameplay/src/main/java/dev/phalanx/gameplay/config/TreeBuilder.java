package dev.phalanx.gameplay.config;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Builds a tree from a parser's events, within the limits. An alias shares the node that it names,
 * but is counted as the copy that it stands for.
 */
final class TreeBuilder {
  private static final Pattern WHOLE_PART = Pattern.compile("[-+]?[\\d.]++");
  private static final Pattern FRACTION = Pattern.compile(",\\d[\\d.,]*(?<=\\d)");

  private final Source source;
  private final ArrayDeque<Open> open = new ArrayDeque<>();
  private final Map<String, Built> anchors = new HashMap<>();
  private int values;
  private @Nullable Node root;

  private record Built(Node node, int values, int depth) {}

  private static final class Open {
    final Location at;
    final boolean isMap;
    final @Nullable String anchor;
    final int valuesBefore;
    final List<Node> children = new ArrayList<>();
    int depth;

    Open(Location at, boolean isMap, @Nullable String anchor, int valuesBefore) {
      this.at = at;
      this.isMap = isMap;
      this.anchor = anchor;
      this.valuesBefore = valuesBefore;
    }
  }

  TreeBuilder(Source source) {
    this.source = source;
  }

  void start(Location at, boolean isMap, @Nullable String anchor) {
    admit(at, 1, 1);
    anchors.remove(anchor);
    open.push(new Open(at, isMap, anchor, values - 1));
  }

  void end() {
    Open done = open.pop();
    Node node = done.isMap ? mapping(done) : new Node.Sequence(done.at, done.children);
    add(new Built(node, values - done.valuesBefore, done.depth + 1), done.anchor);
  }

  /** Adds a scalar that ends before the character at an offset of the text. */
  void scalar(Node.Scalar scalar, int end, @Nullable String anchor) {
    // Both syntaxes would take this comma for the end of the value, as in a list it is.
    Open around = open.peek();
    if (scalar.plain()
        && (around == null || around.isMap)
        && source.text().startsWith(",", end)
        && WHOLE_PART.matcher(scalar.text()).matches()) {
      Matcher fraction = FRACTION.matcher(source.text()).region(end, source.text().length());
      if (fraction.lookingAt()) {
        throw Numbers.decimalComma(scalar.at(), scalar.text() + fraction.group());
      }
    }
    admit(scalar.at(), 1, 0);
    add(new Built(scalar, 1, 0), anchor);
  }

  void alias(Location at, String anchor) {
    Built target = anchors.get(anchor);
    if (target == null) {
      throw at.fault(
          Names.unknown("anchor", anchor, anchors.keySet())
              + " An anchor must be complete before its alias.");
    }
    admit(at, target.values(), target.depth());
    add(target, null);
  }

  Node root() {
    if (root == null) {
      throw source.atLine(1).fault("The file is empty. Start it with \"version: 1\".");
    }
    return root;
  }

  private void admit(Location at, int count, int depth) {
    values += count;
    if (values > Limits.VALUES) {
      throw at.fault(
          "The file has more than the limit of "
              + Limits.VALUES
              + " keys and values, with its aliases written out. Split it, or use parents.");
    }
    if (open.size() + depth > Limits.DEPTH) {
      throw at.fault("This is nested deeper than the limit of " + Limits.DEPTH + " levels.");
    }
  }

  private void add(Built built, @Nullable String anchor) {
    if (anchor != null) {
      anchors.put(anchor, built);
    }
    Open parent = open.peek();
    if (parent != null) {
      parent.children.add(built.node());
      parent.depth = Math.max(parent.depth, built.depth());
    } else if (root == null || root.isNull()) {
      root = built.node();
    } else if (!built.node().isNull()) {
      throw built.node().at().fault("A second document starts here. Give each a file of its own.");
    }
  }

  private static Node mapping(Open map) {
    Map<String, Node.Entry> entries = new LinkedHashMap<>();
    Node merged = null;
    for (int i = 0; i < map.children.size(); i += 2) {
      Node key = map.children.get(i);
      if (!(key instanceof Node.Scalar name)) {
        throw key.mismatch("A key", "a name");
      }
      Node.Entry entry = new Node.Entry(key.at(), name.text(), map.children.get(i + 1));
      Node.Entry earlier = entries.putIfAbsent(entry.key(), entry);
      if (earlier != null) {
        throw key.at().fault("The key " + Names.twice(entry.key(), earlier.at()));
      }
      if (name.plain() && name.text().equals("<<")) {
        merged = entry.value();
      }
    }
    if (merged != null) {
      entries.remove("<<");
      for (Node other : merged instanceof Node.Sequence list ? list.items() : List.of(merged)) {
        other.asMap("What << merges").forEach(entry -> entries.putIfAbsent(entry.key(), entry));
      }
    }
    return new Node.Mapping(map.at, entries);
  }
}

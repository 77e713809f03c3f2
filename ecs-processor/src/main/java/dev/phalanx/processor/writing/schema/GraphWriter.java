package dev.phalanx.processor.writing.schema;

import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.SchemaModel;
import dev.phalanx.processor.ordering.Schedule;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a schedule: a box for each sequence, holding its processors and the executor's edges. */
public final class GraphWriter {
  private GraphWriter() {}

  /** Returns a Mermaid flowchart. */
  public static String mermaid(SchemaModel model, Schedule schedule) {
    return draw(model, schedule, Syntax.MERMAID);
  }

  /** Returns a Graphviz graph. */
  public static String dot(SchemaModel model, Schedule schedule) {
    return draw(model, schedule, Syntax.DOT);
  }

  private static String draw(SchemaModel model, Schedule schedule, Syntax syntax) {
    Captions captions = new Captions(model);
    StringBuilder out = new StringBuilder();
    out.append(syntax.header.formatted(syntax.escape(model.name().qualified())));
    // Nodes are numbered, so a name only ever appears inside a label.
    Map<Name, String> ids = new HashMap<>();
    int box = 0;
    for (Schedule.Sequence sequence : schedule.sequences()) {
      out.append(syntax.open.formatted(++box, syntax.escape(captions.title(sequence))));
      for (int i = 0; i < sequence.entries().size(); i++) {
        Schedule.Entry entry = sequence.entries().get(i);
        String id = "p" + (ids.size() + 1);
        ids.put(entry.processor().name(), id);
        String label =
            Stream.concat(
                    Stream.of(captions.heading(sequence, i)), captions.flags(sequence, i).stream())
                .map(syntax::escape)
                .collect(Collectors.joining(syntax.lineBreak));
        out.append(syntax.node.formatted(id, label));
        for (Schedule.Edge edge : entry.edges()) {
          out.append(
              syntax.edge.formatted(ids.get(edge.earlier()), id, syntax.escape(edge.reason())));
        }
      }
      out.append(syntax.close);
    }
    return out.append(syntax.footer).toString();
  }

  private enum Syntax {
    MERMAID(
        "%%%% The schedule of %s\nflowchart TD\n",
        "  subgraph s%s[\"%s\"]\n",
        "    %s[\"%s\"]\n",
        "    %1$s -->|\"%3$s\"| %2$s\n",
        "  end\n",
        "",
        "<br>") {
      /** Labels may hold HTML, Markdown and maths, so all but plain words become entity codes. */
      @Override
      String escape(int codePoint) {
        return Character.isLetterOrDigit(codePoint) || " .,:='".indexOf(codePoint) >= 0
            ? Character.toString(codePoint)
            : "#" + codePoint + ";";
      }
    },
    DOT(
        "digraph \"%s\" {\n  node [shape=box];\n",
        "  subgraph cluster_%s {\n    label=\"%s\";\n",
        "    %s [label=\"%s\"];\n",
        "    %s -> %s [label=\"%s\"];\n",
        "  }\n",
        "}\n",
        "\\n") {
      @Override
      String escape(int codePoint) {
        return switch (codePoint) {
          case '"', '\\' -> "\\" + (char) codePoint;
          case '&' -> "&amp;";
          default -> Character.toString(codePoint);
        };
      }
    };

    final String header;
    final String open;
    final String node;
    final String edge;
    final String close;
    final String footer;
    final String lineBreak;

    Syntax(
        String header,
        String open,
        String node,
        String edge,
        String close,
        String footer,
        String lineBreak) {
      this.header = header;
      this.open = open;
      this.node = node;
      this.edge = edge;
      this.close = close;
      this.footer = footer;
      this.lineBreak = lineBreak;
    }

    abstract String escape(int codePoint);

    String escape(String text) {
      return text.codePoints().mapToObj(this::escape).collect(Collectors.joining());
    }
  }
}

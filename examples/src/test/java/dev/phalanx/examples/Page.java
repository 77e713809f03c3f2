package dev.phalanx.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** The code, links and headings of a Markdown file. */
final class Page {
  /** A fenced block: what follows its opening fence, that fence's line from 0, and its text. */
  record Block(String info, int line, String text) {}

  final Path path;
  final List<Block> blocks = new ArrayList<>();
  private final List<String> links = new ArrayList<>();
  private final Set<String> anchors = new HashSet<>();

  Page(Path path) throws IOException {
    this.path = path;
    Parser.builder()
        .includeSourceSpans(IncludeSourceSpans.BLOCKS)
        .build()
        .parse(Files.readString(path))
        .accept(new Gatherer());
  }

  /** Returns the relative links whose file or heading does not exist. */
  List<String> brokenLinks() throws IOException {
    List<String> broken = new ArrayList<>();
    for (String link : links) {
      if (!link.matches("[a-z]+:.*") && !leadsSomewhere(link)) {
        broken.add(link);
      }
    }
    return broken;
  }

  private boolean leadsSomewhere(String link) throws IOException {
    String[] parts = link.split("#", 2);
    Path target = parts[0].isEmpty() ? path : path.resolveSibling(parts[0]);
    boolean namesHeading = parts.length == 2 && target.toString().endsWith(".md");
    return Files.exists(target) && (!namesHeading || new Page(target).anchors.contains(parts[1]));
  }

  private final class Gatherer extends AbstractVisitor {
    @Override
    public void visit(FencedCodeBlock block) {
      blocks.add(
          new Block(
              block.getInfo(), block.getSourceSpans().get(0).getLineIndex(), block.getLiteral()));
    }

    @Override
    public void visit(Link link) {
      links.add(link.getDestination());
      visitChildren(link);
    }

    @Override
    public void visit(Image image) {
      links.add(image.getDestination());
    }

    @Override
    public void visit(Heading heading) {
      String text = TextContentRenderer.builder().build().render(heading).strip();
      anchors.add(text.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'));
      visitChildren(heading);
    }
  }
}

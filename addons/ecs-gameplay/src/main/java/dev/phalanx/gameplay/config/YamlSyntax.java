package dev.phalanx.gameplay.config;

import java.io.StringReader;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;

/** Reads YAML as bare events, so that no library guesses a scalar's type or builds an object. */
final class YamlSyntax {
  private final Source source;
  private final TreeBuilder tree;

  // The parser counts code points. These follow it, to tell the same place in chars.
  private int codePoints;
  private int offset;

  private YamlSyntax(Source source, TreeBuilder tree) {
    this.source = source;
    this.tree = tree;
  }

  static void read(Source source, TreeBuilder tree) {
    YamlSyntax syntax = new YamlSyntax(source, tree);
    StreamReader reader = new StreamReader(new StringReader(source.text()));
    try {
      Parser parser = new ParserImpl(reader, new LoaderOptions());
      while (!parser.checkEvent(Event.ID.StreamEnd)) {
        syntax.take(parser.getEvent());
      }
    } catch (MarkedYAMLException e) {
      throw invalid(syntax.at(e.getProblemMark()), reasonOf(e) + syntax.unseenCause(), e);
    } catch (ReaderException e) {
      throw invalid(
          source.atOffset(Math.max(0, source.text().indexOf(e.getCodePoint()))),
          String.format("the character U+%04X is not allowed", e.getCodePoint()),
          e);
    } catch (YAMLException | IllegalArgumentException e) {
      throw invalid(source.atLine(reader.getLine() + 1), String.valueOf(e.getMessage()), e);
    }
  }

  private void take(Event event) {
    Location at = at(event.getStartMark());
    if (event instanceof ScalarEvent scalar) {
      boolean isText = "tag:yaml.org,2002:str".equals(scalar.getTag());
      refuseTag(at, isText ? null : scalar.getTag());
      tree.scalar(
          new Node.Scalar(at, scalar.getValue(), scalar.isPlain() && !isText),
          offsetOf(event.getEndMark()),
          scalar.getAnchor());
    } else if (event instanceof CollectionStartEvent start) {
      refuseTag(at, start.getTag());
      tree.start(at, event.is(Event.ID.MappingStart), start.getAnchor());
    } else if (event instanceof CollectionEndEvent) {
      tree.end();
    } else if (event instanceof AliasEvent alias) {
      tree.alias(at, alias.getAnchor());
    }
  }

  /** A no-break space looks like a space, but YAML takes it for a letter. */
  private String unseenCause() {
    int index = source.text().indexOf('\u00A0');
    return index < 0 ? "" : ". Line " + source.atOffset(index).line() + " has a no-break space";
  }

  private Location at(Mark mark) {
    return source.atLine(mark.getLine() + 1);
  }

  private int offsetOf(Mark mark) {
    offset = source.text().offsetByCodePoints(offset, mark.getIndex() - codePoints);
    codePoints = mark.getIndex();
    return offset;
  }

  private static void refuseTag(Location at, @Nullable String tag) {
    if (tag != null) {
      throw at.fault("The YAML tag " + Names.quote(tag) + " has no meaning here. Remove it.");
    }
  }

  private static String reasonOf(MarkedYAMLException e) {
    if (e.getProblem().contains("(TAB)")) {
      return "it has a tab where YAML takes only spaces";
    }
    Mark context = e.getContextMark();
    return context == null || e.getContext() == null
        ? e.getProblem()
        : e.getProblem() + ", " + e.getContext() + " from line " + (context.getLine() + 1);
  }

  private static ConfigException invalid(Location at, String reason, Exception cause) {
    return new ConfigException(at, "This is not valid YAML: " + reason + ".", cause);
  }
}

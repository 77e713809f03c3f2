package dev.phalanx.gameplay.config;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Reads YAML as bare events, so that no library guesses a scalar's type or builds an object. */
final class YamlSyntax {
  private static final Pattern UNSEEN = Pattern.compile("[\u00A0\u2028\u2029]");

  private final Source source;
  private final TreeBuilder tree;

  // The parser counts code points. These follow it, to tell the same place in chars.
  private int codePoints;
  private int offset;

  private YamlSyntax(Source source) {
    this.source = source;
    tree = new TreeBuilder(source);
  }

  static Node read(Source source) {
    return new YamlSyntax(new Source(source.file(), Yaml11.respell(source.text()))).parse();
  }

  private Node parse() {
    LoadSettings settings = LoadSettings.builder().build();
    StreamReader reader = new StreamReader(settings, source.text());
    try {
      new ParserImpl(settings, reader).forEachRemaining(this::take);
      return tree.root();
    } catch (MarkedYamlEngineException e) {
      throw invalid(at(e.getProblemMark()), reasonOf(e) + unseenCause(), e);
    } catch (ReaderException e) {
      throw invalid(
          source.atOffset(Math.max(0, source.text().indexOf(e.getCodePoint()))),
          String.format("the character U+%04X is not allowed", e.getCodePoint()),
          e);
    } catch (YamlEngineException | IllegalArgumentException e) {
      throw invalid(source.atLine(reader.getLine() + 1), String.valueOf(e.getMessage()), e);
    }
  }

  private void take(Event event) {
    Location at = at(event.getStartMark());
    if (event instanceof ScalarEvent scalar) {
      Optional<String> otherTag =
          scalar.getTag().filter(tag -> !tag.equals("tag:yaml.org,2002:str"));
      refuseTag(at, otherTag);
      boolean plain = scalar.isPlain() && !scalar.getTag().isPresent();
      tree.scalar(
          new Node.Scalar(at, Yaml11.valueOf(scalar), plain),
          offsetOf(event.getEndMark().get()),
          anchorOf(scalar));
    } else if (event instanceof CollectionStartEvent start) {
      refuseTag(at, start.getTag());
      tree.start(at, event.getEventId() == Event.ID.MappingStart, anchorOf(start));
    } else if (event instanceof CollectionEndEvent) {
      tree.end();
    } else if (event instanceof AliasEvent alias) {
      tree.alias(at, Yaml11.restore(alias.getAlias().getValue()));
    }
  }

  private static @Nullable String anchorOf(NodeEvent event) {
    return event.getAnchor().map(Anchor::getValue).map(Yaml11::restore).orElse(null);
  }

  /** These look like a space or a line end, but YAML takes them for letters. */
  private String unseenCause() {
    Matcher unseen = UNSEEN.matcher(source.text());
    if (!unseen.find()) {
      return "";
    }
    String what = unseen.group().equals("\u00A0") ? "a no-break space" : "a Unicode line separator";
    return ". Line " + source.atOffset(unseen.start()).line() + " has " + what;
  }

  private Location at(Optional<Mark> mark) {
    return source.atLine(mark.get().getLine() + 1);
  }

  private int offsetOf(Mark mark) {
    offset = source.text().offsetByCodePoints(offset, mark.getIndex() - codePoints);
    codePoints = mark.getIndex();
    return offset;
  }

  private static void refuseTag(Location at, Optional<String> tag) {
    if (tag.isPresent()) {
      throw at.fault("The YAML tag " + Names.quote(tag.get()) + " has no meaning here. Remove it.");
    }
  }

  private static String reasonOf(MarkedYamlEngineException e) {
    if (e.getProblem().contains("(TAB)")) {
      return "it has a tab where YAML takes only spaces";
    }
    if (e.getProblem().contains("leading empty lines")) {
      return "a blank line after | or > holds more spaces than the line below it. Empty that line";
    }
    Mark context = e.getContextMark().orElse(null);
    return context == null || e.getContext() == null
        ? e.getProblem()
        : e.getProblem() + ", " + e.getContext() + " from line " + (context.getLine() + 1);
  }

  private static ConfigException invalid(Location at, String reason, Exception cause) {
    return new ConfigException(at, "This is not valid YAML: " + reason + ".", cause);
  }
}

package dev.phalanx.gameplay.config;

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

/** Reads YAML 1.2, and says what is wrong with a file that is not valid. */
final class YamlSyntax {
  private final Source source;
  private final YamlEvents events;

  private YamlSyntax(Source source) {
    this.source = source;
    events = new YamlEvents(source);
  }

  static Node read(Source source) {
    Node asYaml11 = Yaml11Syntax.read(source);
    return asYaml11 != null ? asYaml11 : new YamlSyntax(source).parse();
  }

  private Node parse() {
    LoadSettings settings = LoadSettings.builder().build();
    StreamReader reader = new StreamReader(settings, source.text());
    try {
      new ParserImpl(settings, reader).forEachRemaining(this::take);
      return events.tree.root();
    } catch (MarkedYamlEngineException e) {
      throw invalid(
          source.atLine(e.getProblemMark().get().getLine() + 1), reasonOf(e) + unseenCause(), e);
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
    events.moveTo(event.getStartMark().get().getLine());
    if (event instanceof ScalarEvent scalar) {
      int end = event.getEndMark().get().getIndex();
      events.scalar(
          scalar.getValue(), scalar.isPlain(), scalar.getTag().orElse(null), anchorOf(scalar), end);
    } else if (event instanceof CollectionStartEvent start) {
      events.start(
          event.getEventId() == Event.ID.MappingStart,
          start.getTag().orElse(null),
          anchorOf(start));
    } else if (event instanceof CollectionEndEvent) {
      events.tree.end();
    } else if (event instanceof AliasEvent alias) {
      events.alias(alias.getAlias().getValue());
    }
  }

  private static @Nullable String anchorOf(NodeEvent event) {
    return event.getAnchor().map(Anchor::getValue).orElse(null);
  }

  /** A no-break space looks like a space, but YAML takes it for a letter. */
  private String unseenCause() {
    int index = source.text().indexOf('\u00A0');
    return index < 0 ? "" : ". Line " + source.atOffset(index).line() + " has a no-break space";
  }

  private static String reasonOf(MarkedYamlEngineException e) {
    if (e.getProblem().contains("(TAB)")) {
      return "it has a tab where YAML takes only spaces";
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

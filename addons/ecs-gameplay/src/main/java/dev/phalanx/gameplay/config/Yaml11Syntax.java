package dev.phalanx.gameplay.config;

import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Reads a file that is valid YAML 1.1, on which format 1 was defined. A parser for 1.2 refuses some
 * such files and gives others another meaning, so this one has the first word.
 */
final class Yaml11Syntax {
  private Yaml11Syntax() {}

  /** Returns null for a file that it cannot read, whose faults {@link YamlSyntax} then reports. */
  static @Nullable Node read(Source source) {
    YamlEvents events = new YamlEvents(source);
    try {
      Parser parser = new ParserImpl(new StreamReader(source.text()), new LoaderOptions());
      while (!parser.checkEvent(Event.ID.StreamEnd)) {
        pass(parser.getEvent(), events);
      }
      return events.tree.root();
    } catch (YAMLException | IllegalArgumentException | ConfigException notYaml11) {
      return null;
    }
  }

  private static void pass(Event event, YamlEvents events) {
    events.moveTo(event.getStartMark().getLine());
    if (event instanceof ScalarEvent scalar) {
      int end = event.getEndMark().getIndex();
      events.scalar(scalar.getValue(), scalar.isPlain(), scalar.getTag(), scalar.getAnchor(), end);
    } else if (event instanceof CollectionStartEvent start) {
      events.start(event.is(Event.ID.MappingStart), start.getTag(), start.getAnchor());
    } else if (event instanceof CollectionEndEvent) {
      events.tree.end();
    } else if (event instanceof AliasEvent alias) {
      events.alias(alias.getAnchor());
    }
  }
}

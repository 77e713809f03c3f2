package dev.phalanx.gameplay.config;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Reads JSON, with comments and trailing commas. */
final class JsonSyntax {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .build();

  private JsonSyntax() {}

  static Node read(Source source) {
    TreeBuilder tree = new TreeBuilder(source);
    try (JsonParser parser = FACTORY.createParser(source.text().toCharArray())) {
      try {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
          JsonLocation start = parser.currentTokenLocation();
          Location at = source.atLine(start.getLineNr());
          if (token.isStructStart()) {
            tree.start(at, token == JsonToken.START_OBJECT, null);
          } else if (token.isStructEnd()) {
            tree.end();
          } else {
            String text = parser.getText();
            boolean plain = token != JsonToken.VALUE_STRING && token != JsonToken.FIELD_NAME;
            tree.scalar(
                new Node.Scalar(at, text, plain),
                (int) start.getCharOffset() + text.length(),
                null);
          }
        }
      } catch (JsonProcessingException e) {
        Location at = source.atLine(parser.currentLocation().getLineNr());
        throw new ConfigException(at, "This is not valid JSON: " + reasonOf(e) + ".", e);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return tree.root();
  }

  /** Leaves out what Jackson says to programmers. */
  private static String reasonOf(JsonProcessingException e) {
    return e.getOriginalMessage()
        .replaceAll("\\[Source: [^;]*; line: (\\d+)[^]]*]", "line $1")
        .replaceAll("[:,] (enable|from) `[^`]*`( to allow)?", "");
  }
}

package dev.phalanx.debugger.http;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The names and values of a query string or a form. */
public final class Parameters {
  private final Map<String, String> values = new HashMap<>();

  Parameters(@Nullable String encoded) {
    for (String pair : encoded == null ? new String[0] : encoded.split("&", -1)) {
      String[] halves = pair.split("=", 2);
      if (halves.length == 2) {
        values.put(decode(halves[0]), decode(halves[1]));
      }
    }
  }

  /** Returns a value, which is empty if it was not given. */
  public String text(String name) {
    return values.getOrDefault(name, "");
  }

  /** Returns a value's parts between commas. */
  public List<String> list(String name) {
    return text(name).isEmpty() ? List.of() : List.of(text(name).split(",", -1));
  }

  /** Returns a whole number from 0 up, which is 0 if it was not given. */
  public int count(String name) {
    if (!text(name).matches("[0-9]{0,9}")) {
      throw Refusal.badRequest(name + " is \"" + text(name) + "\". Give a whole number from 0 up.");
    }
    return text(name).isEmpty() ? 0 : Integer.parseInt(text(name));
  }

  public OptionalLong whole(String name) {
    try {
      return text(name).isEmpty()
          ? OptionalLong.empty()
          : OptionalLong.of(Long.parseLong(text(name)));
    } catch (NumberFormatException e) {
      throw Refusal.badRequest(name + " is \"" + text(name) + "\". Give a whole number.");
    }
  }

  /** Reads a JSON string or null. Unlike a form's own encoding, that can hold any Java string. */
  public @Nullable String json(String name) {
    try (JsonParser parser = Json.FACTORY.createParser(text(name))) {
      JsonToken token = parser.nextToken();
      if (token == JsonToken.VALUE_STRING || token == JsonToken.VALUE_NULL) {
        return parser.getValueAsString();
      }
    } catch (IOException e) {
      // Told below.
    }
    throw Refusal.badRequest(name + " is " + text(name) + ". Give a JSON string, or null.");
  }

  private static String decode(String text) {
    try {
      return URLDecoder.decode(text, StandardCharsets.UTF_8);
    } catch (IllegalArgumentException e) {
      throw Refusal.badRequest("\"" + text + "\" is not URL-encoded.");
    }
  }
}

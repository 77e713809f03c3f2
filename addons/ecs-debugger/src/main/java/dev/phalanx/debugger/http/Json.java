package dev.phalanx.debugger.http;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object to send as JSON. Its values are strings, numbers, booleans, lists and other objects.
 */
public final class Json {
  private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

  public Json put(String name, @Nullable Object value) {
    members.put(name, value);
    return this;
  }

  @Override
  public String toString() {
    StringBuilder out = new StringBuilder();
    write(this, out);
    return out.toString();
  }

  private static void write(@Nullable Object value, StringBuilder out) {
    if (value instanceof Json object) {
      String separator = "";
      out.append('{');
      for (Map.Entry<String, @Nullable Object> member : object.members.entrySet()) {
        quote(member.getKey(), out.append(separator));
        write(member.getValue(), out.append(':'));
        separator = ",";
      }
      out.append('}');
    } else if (value instanceof List<?> list) {
      out.append('[');
      for (int i = 0; i < list.size(); i++) {
        write(list.get(i), i == 0 ? out : out.append(','));
      }
      out.append(']');
    } else if (value instanceof Number number) {
      out.append(Double.isFinite(number.doubleValue()) ? number : "null");
    } else if (value == null || value instanceof Boolean) {
      out.append(value);
    } else {
      quote((String) value, out);
    }
  }

  private static void quote(String text, StringBuilder out) {
    out.append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        out.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        out.append(c);
      }
    }
    out.append('"');
  }
}

package dev.phalanx.debugger.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object to send as JSON. Its values are strings, numbers, booleans, lists and other objects.
 */
public final class Json {
  static final JsonFactory FACTORY = new JsonFactory();

  private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

  public Json put(String name, @Nullable Object value) {
    members.put(name, value);
    return this;
  }

  public Json copy() {
    Json copy = new Json();
    copy.members.putAll(members);
    return copy;
  }

  byte[] toUtf8() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
      write(this, out);
    }
    return bytes.toByteArray();
  }

  private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
    if (value instanceof Json object) {
      out.writeStartObject();
      for (Map.Entry<String, @Nullable Object> member : object.members.entrySet()) {
        out.writeFieldName(member.getKey());
        write(member.getValue(), out);
      }
      out.writeEndObject();
    } else if (value instanceof List<?> list) {
      out.writeStartArray();
      for (Object item : list) {
        write(item, out);
      }
      out.writeEndArray();
    } else if (value instanceof Number number && !Double.isFinite(number.doubleValue())) {
      out.writeNull();
    } else {
      out.writeObject(value);
    }
  }
}

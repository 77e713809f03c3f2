package harbour;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.json.Json;

/** Speaks HTTP to one game's debugger, with any headers, which the JDK's client does not allow. */
final class Client {
  record Reply(int status, String head, String body) {
    /** Follows names and indexes into the body. */
    Object at(Object... path) {
      Object value = new Json().toType(body, Json.MAP_TYPE);
      for (Object step : path) {
        value =
            step instanceof Integer index
                ? ((List<?>) value).get(index)
                : ((Map<?, ?>) value).get(step);
      }
      return value;
    }
  }

  final String host;
  private final URI uri;

  Client(Game game) {
    this(game.debugger.uri());
  }

  Client(URI uri) {
    this.uri = uri;
    host = "Host: " + uri.getAuthority();
  }

  Reply get(String path) {
    return send("GET " + path, "", host);
  }

  Reply post(String action, String form) {
    return send("POST /api/" + action, form, host, "Origin: http://" + uri.getAuthority());
  }

  Reply edit(long entity, String field, String value) {
    return post(
        "edit",
        "id="
            + entity
            + "&field="
            + field
            + "&value="
            + URLEncoder.encode(new Json().toJson(value), StandardCharsets.UTF_8));
  }

  long step() {
    return Long.parseLong((String) get("/api/archetypes").at("status", "step"));
  }

  Reply send(String request, String body, String... headers) {
    String text =
        request
            + " HTTP/1.1\r\n"
            + String.join("\r\n", headers)
            + "\r\nConnection: close\r\nContent-Length: "
            + body.length()
            + "\r\n\r\n"
            + body;
    try (Socket socket = new Socket(uri.getHost(), uri.getPort())) {
      socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
      String[] reply =
          new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
              .split("\r\n\r\n", 2);
      return new Reply(Integer.parseInt(reply[0].substring(9, 12)), reply[0], reply[1]);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

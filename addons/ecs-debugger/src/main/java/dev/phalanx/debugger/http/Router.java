package dev.phalanx.debugger.http;

import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sends each request to an endpoint or to a file of the page. */
final class Router implements HttpHandler {
  private static final String API = "/api/";
  private static final Pattern FILE = Pattern.compile("(?:/[a-z-]+)+\\.(html|css|js|svg)");
  private static final Map<String, String> MEDIA_TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private final Endpoints endpoints;

  Router(Endpoints endpoints) {
    this.endpoints = endpoints;
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      try {
        route(exchange);
      } catch (Refusal refusal) {
        send(exchange, refusal.status, refusal.body);
      }
    }
  }

  private void route(HttpExchange exchange) throws IOException {
    String path = String.valueOf(exchange.getRequestURI().getRawPath());
    String method = exchange.getRequestMethod();
    boolean isApi = path.startsWith(API);
    Guards.checkSender(exchange, isApi);
    if (isApi && method.equals("POST")) {
      Parameters form = new Parameters(Guards.readBody(exchange));
      send(exchange, 200, endpoints.act(path.substring(API.length()), form));
    } else if (!method.equals("GET")) {
      throw new Refusal(405, method + " is not allowed here.");
    } else if (isApi) {
      Parameters query = new Parameters(exchange.getRequestURI().getRawQuery());
      send(exchange, 200, endpoints.read(path.substring(API.length()), query));
    } else {
      sendFile(exchange, path.equals("/") ? "/index.html" : path);
    }
  }

  private static void sendFile(HttpExchange exchange, String path) throws IOException {
    Matcher file = FILE.matcher(path);
    try (InputStream content =
        path.length() < 100 && file.matches()
            ? Router.class.getResourceAsStream("/dev/phalanx/debugger/page" + path)
            : null) {
      if (content == null) {
        throw new Refusal(404, "There is no such file.");
      }
      send(exchange, 200, requireNonNull(MEDIA_TYPES.get(file.group(1))), content.readAllBytes());
    }
  }

  private static void send(HttpExchange exchange, int status, Json body) throws IOException {
    send(exchange, status, "application/json", body.toUtf8());
  }

  private static void send(HttpExchange exchange, int status, String mediaType, byte[] body)
      throws IOException {
    Guards.protect(exchange.getResponseHeaders());
    exchange.getResponseHeaders().set("Content-Type", mediaType + "; charset=utf-8");
    // JDK 17 sends the head and the body apart, and on a kept connection the body then waits 40 ms
    // for an acknowledgement. TCP_NODELAY can be had only for all the JVM's servers at once.
    exchange.getResponseHeaders().set("Connection", "close");
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
    } else {
      exchange.sendResponseHeaders(status, body.length);
      exchange.getResponseBody().write(body);
    }
  }
}

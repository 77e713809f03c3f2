package dev.phalanx.debugger.http;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Keeps other web sites out, which the browser would otherwise let reach a loopback port. */
final class Guards {
  private static final int MAX_ADDRESS = 8 * 1024;
  private static final int MAX_BODY = 64 * 1024;

  // Any port, since a tunnel may forward from another. A site that rebinds its name fails here.
  private static final Pattern LOOPBACK_HOST =
      Pattern.compile("(127\\.0\\.0\\.1|localhost)(:[0-9]{1,5})?");

  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'";

  private Guards() {}

  static void checkSender(HttpExchange exchange, boolean isApi) {
    Headers headers = exchange.getRequestHeaders();
    List<String> hosts = headers.getOrDefault("Host", List.of());
    if (hosts.size() != 1 || !LOOPBACK_HOST.matcher(hosts.get(0)).matches()) {
      throw new Refusal(403, "The debugger answers only as 127.0.0.1 or localhost.");
    }
    List<String> origins = headers.getOrDefault("Origin", List.of());
    boolean mayOmitOrigin = exchange.getRequestMethod().equals("GET");
    // An image or a script on another site sends no Origin, but it does send this.
    String site = Objects.requireNonNullElse(headers.getFirst("Sec-Fetch-Site"), "none");
    if (!(origins.isEmpty() ? mayOmitOrigin : origins.equals(List.of("http://" + hosts.get(0))))
        || (isApi && !site.equals("none") && !site.equals("same-origin"))) {
      throw new Refusal(403, "The debugger answers only its own page: the Origin must be its own.");
    }
    if (exchange.getRequestURI().toString().length() > MAX_ADDRESS) {
      throw new Refusal(414, "The address is longer than " + MAX_ADDRESS + " characters.");
    }
  }

  static String readBody(HttpExchange exchange) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY + 1);
    if (body.length > MAX_BODY) {
      throw new Refusal(413, "The request is larger than " + MAX_BODY + " bytes.");
    }
    return new String(body, StandardCharsets.UTF_8);
  }

  static void protect(Headers response) {
    response.set("Content-Security-Policy", POLICY);
    response.set("Cross-Origin-Resource-Policy", "same-origin");
    response.set("X-Content-Type-Options", "nosniff");
    response.set("Cache-Control", "no-store");
  }
}

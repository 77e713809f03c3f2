package harbour;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.debugger.Debugger;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class GuardsTest {
  private final Game game = new Game(3, builder -> builder);
  private final Client client = new Client(game);

  @AfterEach
  void close() {
    game.close();
  }

  @Test
  void servesThePageOnLoopbackUnderAStrictPolicy() {
    assertThat(game.debugger.uri().getHost()).isEqualTo("127.0.0.1");
    Client.Reply page = client.get("/");
    assertThat(page.body()).contains("<title>Phalanx</title>");
    assertThat(page.head()).contains("default-src 'none'; script-src 'self'");
    assertThat(client.send("GET /", "", "Host: localhost:9000").status()).isEqualTo(200);
  }

  /** On a connection that is kept, JDK 17 holds each body back until the head is acknowledged. */
  @Test
  void keepsNoConnectionOpen() throws IOException {
    try (Socket socket = new Socket(game.debugger.uri().getHost(), game.debugger.uri().getPort())) {
      socket.setSoTimeout(20_000);
      socket
          .getOutputStream()
          .write(("GET / HTTP/1.1\r\n" + client.host + "\r\n\r\n").getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .contains("Connection: close");
    }
  }

  @Test
  void refusesOtherHostsAndOrigins() {
    for (String host :
        List.of("Host: example.test", "Host: localhost.example.test", "Accept: */*")) {
      assertWithMessage(host)
          .that(client.send("GET /api/schema", "", host).status())
          .isEqualTo(403);
    }
    for (String from :
        List.of(
            "Origin: http://example.test",
            "Origin: null",
            "Origin: http://127.0.0.1:1",
            "Sec-Fetch-Site: cross-site")) {
      for (String request : List.of("GET /api/schema", "POST /api/pause")) {
        assertWithMessage("%s, %s", request, from)
            .that(client.send(request, "", client.host, from).status())
            .isEqualTo(403);
      }
    }
    assertThat(client.send("POST /api/pause", "", client.host).status()).isEqualTo(403);
    assertThat(client.get("/api/pause").status()).isEqualTo(404);
    game.run();
    assertThat(client.get("/api/graph").at("status", "paused")).isEqualTo(false);
  }

  @Test
  void servesOnlyThePagesFiles() {
    for (String path :
        List.of(
            "/../Debugger.class",
            "/views/../main.js",
            "/%2e%2e/page/main.js",
            "/views",
            "/none.js")) {
      assertWithMessage(path).that(client.get(path).status()).isEqualTo(404);
    }
  }

  @Test
  void boundsRequests() {
    assertThat(client.get("/api/schema?" + "a".repeat(9000)).status()).isEqualTo(414);
    assertThat(client.post("pause", "a".repeat(66_000)).status()).isEqualTo(413);
  }

  @Test
  void namesWhatIsWrongWithAQuestionAndKeepsTheGameRunning() {
    game.run();
    Map.of(
            "entities?all=Ghost",
            "Ghost",
            "entities?none=Bell",
            "Bell",
            "entities?page=-1",
            "-1",
            "entities?where=Papers:escort&is=equal&value=99999999999v1",
            "not an entity",
            "entities?where=Papers:name&is=below&value=a",
            "no order",
            "entities?at=3",
            "Press Record",
            "entities?archetype=x",
            "whole number",
            "map?x=Papers:name&y=Position:y",
            "not a number",
            "map?x=Position&y=Position:y",
            "no field")
        .forEach(
            (question, culprit) -> {
              Client.Reply reply = client.get("/api/" + question);
              assertWithMessage(question).that(reply.status()).isEqualTo(400);
              assertThat(reply.body()).contains(culprit);
            });
    assertThat(client.get("/api/entities?id=-1").at("entity", "alive")).isEqualTo(false);
    assertThat(client.get("/api/entities?page=999999999").at("from")).isEqualTo(0);
  }

  @Test
  void editingIsOffUnlessAskedFor() {
    game.run();
    assertThat(client.edit(game.flagship, "Papers:crew", "1").status()).isEqualTo(403);
    assertThat(client.post("switch", "name=Wind&on=0").status()).isEqualTo(403);
    game.stop();
    assertThat(game.world.get(game.flagship, Papers.class).crew()).isEqualTo(12);
  }

  @Test
  void aTakenPortIsNamed() {
    int port = game.debugger.uri().getPort();
    assertThat(
            assertThrows(
                UncheckedIOException.class, () -> Debugger.builder(game.world).port(port).start()))
        .hasMessageThat()
        .containsMatch("port " + port + ".*give another port");
  }
}

package dev.phalanx.builds.support;

import static com.google.common.truth.Truth.assertWithMessage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A process that speaks the Language Server Protocol on its standard streams. */
final class LanguageServer implements AutoCloseable {
  private static final int HUNG_MINUTES = 5;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Process process;
  private final Consumer<JsonNode> listener;
  private final BlockingQueue<JsonNode> inbox = new LinkedBlockingQueue<>();
  private int requests;

  /** The listener hears each notification, on the thread that waits for a message. */
  LanguageServer(Process process, Consumer<JsonNode> listener) {
    this.process = process;
    this.listener = listener;
    Thread reader = new Thread(this::readAll, "language server");
    reader.setDaemon(true);
    reader.start();
  }

  /** Returns the result of a request. */
  JsonNode ask(String method, Object parameters) throws IOException {
    int id = ++requests;
    send(Map.of("jsonrpc", "2.0", "id", id, "method", method, "params", parameters));
    JsonNode answer = await(message -> !message.has("method") && message.path("id").asInt() == id);
    assertWithMessage("%s", answer).that(answer.has("error")).isFalse();
    return answer.path("result");
  }

  void tell(String method, Object parameters) throws IOException {
    send(Map.of("jsonrpc", "2.0", "method", method, "params", parameters));
  }

  JsonNode await(Predicate<JsonNode> isWanted) throws IOException {
    while (true) {
      JsonNode message = next();
      if (message.has("method") && message.has("id")) {
        send(Map.of("jsonrpc", "2.0", "id", message.get("id"), "result", JSON.nullNode()));
      } else if (message.has("method")) {
        listener.accept(message);
      }
      if (isWanted.test(message)) {
        return message;
      }
    }
  }

  private JsonNode next() throws IOException {
    try {
      JsonNode message = inbox.poll(HUNG_MINUTES, TimeUnit.MINUTES);
      assertWithMessage("The language server hangs").that(message).isNotNull();
      assertWithMessage("The language server has ended").that(message.isMissingNode()).isFalse();
      return message;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("Interrupted while waiting for the language server", e);
    }
  }

  private void send(Object message) throws IOException {
    byte[] body = JSON.writeValueAsBytes(message);
    OutputStream out = process.getOutputStream();
    out.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(StandardCharsets.US_ASCII));
    out.write(body);
    out.flush();
  }

  private void readAll() {
    try (InputStream in = new BufferedInputStream(process.getInputStream())) {
      StringBuilder header = new StringBuilder();
      for (int next = in.read(); next >= 0; next = in.read()) {
        if (header.append((char) next).toString().endsWith("\r\n\r\n")) {
          int length = Integer.parseInt(header.toString().replaceAll("\\D", ""));
          inbox.add(JSON.readTree(in.readNBytes(length)));
          header.setLength(0);
        }
      }
    } catch (IOException closed) {
      // Whoever still waits is told below.
    }
    inbox.add(JSON.missingNode());
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}

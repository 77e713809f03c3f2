package dev.phalanx.net.session;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.World;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class TlsTest {
  private static final String PASSWORD = "throwaway";

  @Test
  @Timeout(300)
  void aGuestThatTrustsTheHostPlaysAndOneThatDoesNotIsStopped(@TempDir Path folder)
      throws Exception {
    SSLContext tls = selfSigned(folder.resolve("keys.p12"));
    try (World one = Duel.world();
        World other = Duel.world();
        Session<Duel.Keys> host = builder(one).tls(tls).host(0)) {
      int port = ((InetSocketAddress) host.address()).getPort();
      Session.Builder<Duel.Keys> wary = builder(other).tls(SSLContext.getDefault());
      assertThrows(IOException.class, () -> wary.join(port));

      try (Session<Duel.Keys> guest = builder(other).tls(tls).join(port)) {
        List<Session<Duel.Keys>> both = List.of(host, guest);
        both.forEach(session -> session.stopAt(60));
        while (host.confirmedTick() < 60 || guest.confirmedTick() < 60) {
          for (Session<Duel.Keys> session : both) {
            session.update(Table.FRAME, () -> Duel.script(session.player(), session.tick()));
            assertThat(session.endReason()).isNull();
          }
          Thread.sleep(1);
        }
      }

      assertThat(other.count(Duel.Ship.class)).isEqualTo(2);
      assertThat(other.hash()).isEqualTo(one.hash());
    }
  }

  private static Session.Builder<Duel.Keys> builder(World world) {
    return Session.builder(world, Duel.IDLE, inputs -> Duel.step(world, inputs))
        .timeout(Duration.ofHours(1));
  }

  /** Returns a context that holds a new certificate for the loopback address, and trusts it. */
  private static SSLContext selfSigned(Path file) throws Exception {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    command.addAll(List.of("-genkeypair", "-keyalg", "EC", "-dname", "CN=test", "-validity", "2"));
    command.addAll(List.of("-keystore", file.toString(), "-storepass", PASSWORD, "-ext"));
    command.add("san=dns:" + loopback.getHostName() + ",ip:" + loopback.getHostAddress());
    Process keytool = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(keytool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertWithMessage(output).that(keytool.waitFor()).isEqualTo(0);

    KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(store, PASSWORD.toCharArray());
    TrustManagerFactory trust =
        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    trust.init(store);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    return context;
  }
}

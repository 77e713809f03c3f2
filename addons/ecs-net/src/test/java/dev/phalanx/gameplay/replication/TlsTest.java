package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.replication.Game.at;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.gameplay.replication.tcp.Tcp;
import dev.phalanx.gameplay.replication.tcp.TcpListener;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.function.BooleanSupplier;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class TlsTest {
  private static final String HOST = "game.test";
  private static final String PASSWORD = "throwaway";

  private static SSLContext tls;

  private final Rig rig = new Rig();
  private final TcpListener listener =
      Tcp.listen(
          rig.server::accept, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), tls);

  TlsTest() throws IOException {}

  @BeforeAll
  static void makeACertificate(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("keys.p12");
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    Process process =
        new ProcessBuilder(
                keytool,
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=" + HOST,
                "-ext",
                "san=dns:" + HOST,
                "-storepass",
                PASSWORD,
                "-keystore",
                file.toString())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    assertThat(process.waitFor()).isEqualTo(0);
    KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(store, PASSWORD.toCharArray());
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
  }

  @AfterEach
  void close() {
    rig.players.forEach(player -> player.client.close());
    rig.server.close();
    listener.close();
  }

  @Test
  void carriesBothWaysAndTheGoodbye() throws Exception {
    rig.world.spawn(at(1));
    Player player = rig.add(new Player(Tcp.connect(addressNamed(HOST), tls)));
    player.client.send(new byte[5]);
    until(() -> player.world.count() == 1 && rig.events.contains("received 5"));
    for (int i = 0; i < 1000; i++) {
      player.client.send(new byte[1024]);
    }

    rig.server.close();
    listener.close();
    while (player.client.isConnected()) {
      player.client.update();
    }

    assertThat(player.client.disconnectReason()).isEqualTo("The server closed.");
  }

  @Test
  void refusesACertificateThatIsNotTrusted() {
    assertThat(
            assertThrows(
                IOException.class, () -> Tcp.connect(addressNamed(HOST), SSLContext.getDefault())))
        .hasMessageThat()
        .contains("Could not set up TLS");
  }

  @Test
  void refusesACertificateForAnotherHost() {
    assertThat(assertThrows(IOException.class, () -> Tcp.connect(addressNamed("other.test"), tls)))
        .hasMessageThat()
        .containsMatch("Could not set up TLS.*matching other.test");
  }

  @Test
  void refusesAPlainClientAndServesTheNext() throws Exception {
    Player plain = rig.add(new Player(Tcp.connect(listener.address())));
    until(() -> plain.client.disconnectReason() != null);
    assertThat(rig.events).isEmpty();

    until(rig.add(new Player(Tcp.connect(addressNamed(HOST), tls))).client::isConnected);

    assertThat(rig.events).containsExactly("joined");
  }

  /** Returns the listener's own address under a name, which is never looked up. */
  private InetSocketAddress addressNamed(String host) throws IOException {
    InetSocketAddress real = listener.address();
    return new InetSocketAddress(
        InetAddress.getByAddress(host, real.getAddress().getAddress()), real.getPort());
  }

  private void until(BooleanSupplier isDone) throws InterruptedException {
    while (!isDone.getAsBoolean()) {
      rig.step();
      Thread.sleep(1);
    }
  }
}

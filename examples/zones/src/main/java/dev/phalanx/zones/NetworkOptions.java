package dev.phalanx.zones;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The flags that say where a node listens, and whom it joins. */
final class NetworkOptions {
  @Option(
      names = "--host",
      paramLabel = "HOST",
      description = "This machine's address, as the other nodes reach it.")
  String host = "127.0.0.1";

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "Where to listen; 0 takes any free port.")
  int port;

  @Option(
      names = "--join",
      paramLabel = "HOST:PORT",
      split = ",",
      showDefaultValue = Visibility.NEVER,
      description = "Join a cluster through any of these nodes.")
  List<String> peers = new ArrayList<>();

  void check() {
    Usage.checkRange("--port", port, 0, 65_535);
    Usage.check(
        host.matches("[A-Za-z0-9.-]+"), "--host '%s' must be a name or an IPv4 address", host);
    Usage.check(
        !host.equals("0.0.0.0"),
        "--host %s names no machine. Give the address that other nodes reach this one by",
        host);
    for (String peer : peers) {
      Usage.check(
          peer.matches("[A-Za-z0-9.-]+:[0-9]{1,5}"),
          "--join '%s' must be HOST:PORT, such as 127.0.0.1:7355",
          peer);
      Usage.checkRange(
          "The port of --join", Integer.parseInt(peer.substring(peer.indexOf(':') + 1)), 1, 65_535);
      // Pekko would take that as leave to found a second cluster.
      Usage.check(!peer.equals(host + ":" + port), "--join %s is this node. Name another", peer);
    }
    // Pekko would find out too, with pages of stack traces.
    try {
      new ServerSocket(port, 1, InetAddress.getByName(host)).close();
    } catch (IOException e) {
      throw new Usage(
          "cannot listen on %s:%d (%s). Change --host or --port"
              .formatted(host, port, e.getMessage()));
    }
  }

  boolean isLoopback() throws IOException {
    return InetAddress.getByName(host).isLoopbackAddress();
  }
}

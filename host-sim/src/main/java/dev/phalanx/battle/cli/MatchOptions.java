package dev.phalanx.battle.cli;

import static java.util.Objects.requireNonNull;

import dev.phalanx.battle.data.Order;
import dev.phalanx.net.session.Session;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags that make the battle a match between two players. */
final class MatchOptions {
  @Option(
      names = "--host",
      paramLabel = "[ADDRESS:]PORT",
      converter = Address.class,
      description = "Wait for a second player, on this machine unless given an address.")
  @Nullable InetSocketAddress host;

  @Option(
      names = "--join",
      paramLabel = "[HOST:]PORT",
      converter = Address.class,
      description = "Play the second army of a host's battle.")
  @Nullable InetSocketAddress join;

  @Option(names = "--spectate", description = "With --join, only watch.")
  boolean spectate;

  @Option(names = "--record", paramLabel = "FILE", description = "Write the match to a new file.")
  @Nullable Path record;

  @Option(names = "--replay", paramLabel = "FILE", description = "Play a recorded match.")
  @Nullable Path replay;

  /** Reads {@code [HOST:]PORT}. */
  static final class Address implements ITypeConverter<InetSocketAddress> {
    private static final Pattern FORM = Pattern.compile("(?:(.+):)?(\\d{1,5})");

    @Override
    public InetSocketAddress convert(String text) {
      Matcher parts = FORM.matcher(text);
      int port = parts.matches() ? Integer.parseInt(parts.group(2)) : -1;
      if (port < 0 || port > DebugOptions.MAX_PORT) {
        throw new TypeConversionException(
            "'"
                + text
                + "'. Give PORT or HOST:PORT, with a port up to "
                + DebugOptions.MAX_PORT
                + ".");
      }
      return parts.group(1) == null
          ? new InetSocketAddress(InetAddress.getLoopbackAddress(), port)
          : new InetSocketAddress(parts.group(1), port);
    }
  }

  boolean isLive() {
    return host != null || join != null;
  }

  /** Returns whether the armies come from a host or a recording. */
  boolean bringsArmies() {
    return join != null || replay != null;
  }

  /** Returns what is wrong with these flags together, or null. */
  @Nullable String conflict() {
    if ((host != null && join != null) || (isLive() && replay != null)) {
      return "Give only one of --host, --join and --replay.";
    }
    if (spectate && join == null) {
      return "--spectate needs --join. Give both.";
    }
    return record != null && !isLive() ? "--record needs --host or --join. Give one." : null;
  }

  Session<Order> open(Session.Builder<Order> builder) throws IOException {
    if (address().isUnresolved()) {
      throw new IOException("There is no machine of that name.");
    }
    if (record != null) {
      builder.record(record);
    }
    if (spectate) {
      builder.player(Session.SPECTATOR);
    }
    return host != null ? builder.host(host) : builder.join(address());
  }

  /** Returns the flag and its value, to begin a message with. */
  String describe() {
    return (host != null ? "--host " : "--join ") + textOf(address());
  }

  static String textOf(SocketAddress address) {
    InetSocketAddress socket = (InetSocketAddress) address;
    return socket.getHostString() + ":" + socket.getPort();
  }

  private InetSocketAddress address() {
    return host != null ? host : requireNonNull(join);
  }
}

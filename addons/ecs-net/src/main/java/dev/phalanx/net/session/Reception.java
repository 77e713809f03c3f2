package dev.phalanx.net.session;

import dev.phalanx.gameplay.replication.Link;
import dev.phalanx.net.wire.Failures;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.Reasons;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** The host's new connections, until each has said who it is and has been found to fit. */
final class Reception {
  /**
   * One that plays the same game.
   *
   * @param seat the one that it wants, as {@link Settings#seat}
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Applicant(Line line, int seat, byte[] token) {}

  private record Waiting(Line line, double since) {}

  private static final int MAX_ARRIVALS = 256;
  private static final int MAX_WAITING = 64;

  // Comparing games and writing a snapshot are slow, and the match must go on.
  private static final int MAX_HELLOS_PER_UPDATE = 4;

  private final Settings<?> settings;
  private final Failures failures;
  private final Map<String, String> description;
  private final BlockingQueue<Link> arrivals = new ArrayBlockingQueue<>(MAX_ARRIVALS);
  private final List<Waiting> waiting = new ArrayList<>();
  private volatile @Nullable String closedBecause;

  Reception(Settings<?> settings, Failures failures) {
    this.settings = settings;
    this.failures = failures;
    description = settings.description();
  }

  /** Any thread may call this. */
  void arrive(Link link) {
    if (!arrivals.offer(link)) {
      new Line(link).close(List.of(), "Too many guests are connecting.");
    }
    String reason = closedBecause;
    if (reason != null && arrivals.remove(link)) {
      new Line(link).close(List.of(), reason);
    }
  }

  List<Applicant> receive(double now) {
    takeArrivals(now);
    List<Applicant> applicants = new ArrayList<>();
    int hellos = 0;
    for (int i = 0; i < waiting.size() && hellos < MAX_HELLOS_PER_UPDATE; i++) {
      Line line = waiting.get(i).line();
      try {
        Frame hello = line.next(Wire.MAX_HELLO_BYTES);
        if (hello != null) {
          hellos++;
          applicants.add(read(line, hello));
          waiting.remove(i--);
        } else if (now - waiting.get(i).since() > settings.timeoutSeconds()) {
          refuse(line, "The guest sent no hello within " + settings.timeout() + ".");
        }
      } catch (IOException failure) {
        refuse(line, Reasons.of(failure));
      } catch (RuntimeException failure) {
        failures.add(failure);
        refuse(line, "The host failed.");
      }
    }
    waiting.removeIf(next -> !next.line().isOpen());
    // The oldest go, so that idle sockets cannot keep newcomers out.
    while (waiting.size() > MAX_WAITING) {
      refuse(waiting.remove(0).line(), "Too many guests are connecting.");
    }
    return applicants;
  }

  void refuse(Line line, String reason) {
    failures.guard(() -> line.close(List.of(), reason));
  }

  void close(String reason) {
    closedBecause = reason;
    takeArrivals(0);
    waiting.forEach(next -> refuse(next.line(), reason));
    waiting.clear();
  }

  private void takeArrivals(double now) {
    List<Link> links = new ArrayList<>();
    arrivals.drainTo(links);
    links.forEach(link -> waiting.add(new Waiting(new Line(link), now)));
  }

  private Applicant read(Line line, Frame hello) throws ProtocolException {
    Wire.checkHello(hello, "guest", "host");
    int seat =
        (int) hello.varint("a seat, plus two,", Settings.MAX_PLAYERS + 1) + Settings.ANY_SEAT;
    byte[] token = hello.bytes();
    Wire.checkGame(hello, description, "guest", "host");
    return new Applicant(line, seat, token);
  }
}

package dev.phalanx.net.session;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.net.SocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Calls to a session from its own listeners. */
class ListenerTest implements SessionListener {
  private final List<String> heard = new ArrayList<>();
  private Consumer<String> reaction = call -> {};
  private Table table;

  @AfterEach
  void close() {
    table.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"accepts", "joined", "left", "desynced", "signal"})
  void aHostThatIsClosedByItsListenerTellsEveryGuest(String call) throws IOException {
    reaction = now -> closeIf(now.equals(call), table.host);
    open();
    Table.Seat wrong = table.join();
    Table.Seat leaves = table.join();
    table.pass(30);
    wrong.afterStep = inputs -> wrong.world.subsystem(Duel.Score.class).points++;
    table.pass(30);
    leaves.session.close();
    table.pass(30);

    assertThat(wrong.events).containsExactly("ended: The host closed the session.");
    assertThat(heard.indexOf("ended")).isEqualTo(heard.size() - 1);
    assertThat(count("left")).isEqualTo(count("joined"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"joined", "desynced", "signal"})
  void aGuestCanBeSentAwayFromAListener(String call) throws IOException {
    reaction =
        now -> {
          if (now.equals(call) && (!now.equals("signal") || count("joined") > 0)) {
            table.host.session.disconnect(1, "Go.");
          }
        };
    open();
    Table.Seat wrong = table.join();
    wrong.afterStep = inputs -> wrong.world.subsystem(Duel.Score.class).points++;

    table.finish(100);

    assertThat(wrong.events).containsExactly("ended: Go.");
    assertThat(count("left")).isEqualTo(1);
  }

  private void open() throws IOException {
    table =
        new Table(
            Table.network(10, 0),
            builder -> builder.players(3).startWith(1),
            builder -> builder.listener(this));
    table.host.world.subscribe(Duel.Burst.class, (shot, burst) -> hear("signal"));
  }

  private static void closeIf(boolean isDue, Table.Seat seat) {
    if (isDue) {
      seat.session.close();
    }
  }

  private long count(String call) {
    return heard.stream().filter(call::equals).count();
  }

  private void hear(String call) {
    heard.add(call);
    reaction.accept(call);
  }

  @Override
  public boolean accepts(int player, byte[] token, SocketAddress address) {
    hear("accepts");
    return true;
  }

  @Override
  public void joined(int player) {
    hear("joined");
  }

  @Override
  public void left(int player, String reason) {
    hear("left");
  }

  @Override
  public void desynced(Desync desync) {
    hear("desynced");
  }

  @Override
  public void ended(String reason) {
    hear("ended");
  }
}

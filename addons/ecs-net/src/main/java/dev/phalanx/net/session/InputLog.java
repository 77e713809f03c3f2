package dev.phalanx.net.session;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Each player's inputs, with no gaps, as far as they are known. */
final class InputLog<I> {
  final InputFormat<I> format;

  private final List<List<Input<I>>> byPlayer = new ArrayList<>();
  private final List<Input<I>> latest;
  private long first;

  InputLog(InputFormat<I> format, int players, long first) {
    this.format = format;
    this.first = first;
    latest = new ArrayList<>(Collections.nCopies(players, format.absent));
    latest.forEach(player -> byPlayer.add(new ArrayList<>()));
  }

  int players() {
    return byPlayer.size();
  }

  /** Returns the first tick for which a player's input is not known. */
  long end(int player) {
    return first + byPlayer.get(player).size();
  }

  /** Returns the first tick for which someone's is not. */
  long complete() {
    long complete = Long.MAX_VALUE;
    for (int player = 0; player < players(); player++) {
      complete = Math.min(complete, end(player));
    }
    return complete;
  }

  /** Gives a player one input for all the ticks that lack one, before the given tick. */
  void fill(int player, long upTo, Input<I> input) {
    while (end(player) < upTo) {
      byPlayer.get(player).add(input);
      latest.set(player, input);
    }
  }

  /** Returns an input, or else the guess that the player goes on as before. */
  Input<I> at(int player, long tick) {
    return tick < end(player) ? byPlayer.get(player).get((int) (tick - first)) : latest.get(player);
  }

  Inputs<I> at(long tick) {
    List<Input<I>> row = new ArrayList<>(players());
    for (int player = 0; player < players(); player++) {
      row.add(at(player, tick));
    }
    return new Inputs<>(tick, row, requireNonNull(format.idle.value));
  }

  void forgetBefore(long tick) {
    int count = (int) (Math.min(tick, complete()) - first);
    if (count > 0) {
      byPlayer.forEach(inputs -> inputs.subList(0, count).clear());
      first += count;
    }
  }
}

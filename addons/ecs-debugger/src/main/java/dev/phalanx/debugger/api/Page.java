package dev.phalanx.debugger.api;

import dev.phalanx.debugger.http.Json;
import java.util.List;

/**
 * One page of a list.
 *
 * @param from the index of its first item
 * @param to the index after its last
 * @param total the length of the whole list
 */
record Page(int from, int to, int total) {
  private static final int SIZE = 50;

  /** Returns a page by its number from 0, or the last if the list has become too short. */
  static Page of(int number, int total) {
    int from = Math.min(number, Math.max(0, total - 1) / SIZE) * SIZE;
    return new Page(from, Math.min(from + SIZE, total), total);
  }

  Json with(List<?> rows) {
    return new Json().put("from", from).put("size", SIZE).put("total", total).put("rows", rows);
  }
}

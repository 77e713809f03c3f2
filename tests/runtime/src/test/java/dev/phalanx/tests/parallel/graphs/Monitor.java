package dev.phalanx.tests.parallel.graphs;

import dev.phalanx.tests.parallel.graphs.Blueprint.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Is told of each row that a processor works on, and notes every two that touch one value at once
 * or out of schedule order, unless both only read it.
 */
public final class Monitor {
  private static final int LEDGER = Blueprint.FRAGMENTS;

  /** One fragment of one entity, or the subsystem. */
  private static final class Cell {
    int readers;
    int writers;
    long lastRead;
    long lastWrite;
  }

  private record Touch(int entity, int data, boolean writes) {}

  private final Map<Integer, Blueprint> byId = new HashMap<>();
  private final List<Blueprint> schedule = new ArrayList<>();
  private final Map<Long, Integer> indexes = new HashMap<>();
  private final List<Long> entities = new ArrayList<>();
  private final List<Cell[]> cells = new ArrayList<>();
  private final List<boolean[]> fragments = new ArrayList<>();
  private final Set<String> faults = new LinkedHashSet<>();
  private final int[] positions;
  private Thread ticker;
  private long tick;
  private int serialInside;
  private int overlaps;

  Monitor(List<Blueprint> graph) {
    graph.forEach(processor -> byId.put(processor.id(), processor));
    positions = new int[graph.size()];
  }

  /** Mixes two numbers so that any wrong input or order shows in the result. */
  public static long mix(long a, long b) {
    long mixed = (a * 31 + b) * 0x9E3779B97F4A7C15L;
    return mixed ^ mixed >>> 29;
  }

  /** Appends a processor to the schedule, whose order is that of {@code Lifecycle.start}. */
  public void schedule(int id) {
    positions[id] = schedule.size();
    schedule.add(byId.get(id));
  }

  public long partner(long entity) {
    return entities.get(partnerOf(indexes.get(entity), entities.size()));
  }

  public void enter(int id, long entity) {
    int index = indexes.get(entity);
    mark(byId.get(id), index);
    // Stalls at different rows make each processor heavy and let others overtake it.
    if ((index + id * 7 + tick) % 60 == 0) {
      LockSupport.parkNanos(50_000);
    }
  }

  public synchronized void leave(int id, long entity) {
    Blueprint processor = byId.get(id);
    serialInside -= processor.isParallel() ? 0 : 1;
    for (Touch touch : touches(processor, indexes.get(entity))) {
      hold(touch, -1);
    }
  }

  static int partnerOf(int index, int count) {
    return count - 1 - index;
  }

  void add(long entity, boolean[] hasFragment) {
    indexes.put(entity, entities.size());
    entities.add(entity);
    fragments.add(hasFragment);
    cells.add(Stream.generate(Cell::new).limit(LEDGER + 1).toArray(Cell[]::new));
  }

  void beginTick() {
    ticker = Thread.currentThread();
    tick++;
  }

  List<Blueprint> list() {
    return schedule;
  }

  Set<String> faults() {
    return faults;
  }

  /** Returns how often a serial processor began a row while another was in one. */
  int overlaps() {
    return overlaps;
  }

  private synchronized void mark(Blueprint processor, int index) {
    if (!processor.isParallel()) {
      overlaps += serialInside++ > 0 ? 1 : 0;
      if (processor.mainThread() && !ticker.equals(Thread.currentThread())) {
        faults.add("P" + processor.id() + " left the main thread");
      }
    }
    long now = tick * positions.length + positions[processor.id()];
    for (Touch touch : touches(processor, index)) {
      Cell cell = cells.get(touch.entity())[touch.data()];
      if (cell.writers > 0 || (touch.writes() && cell.readers > 0)) {
        faults.add("P" + processor.id() + " touched data " + touch.data() + " while it was in use");
      }
      if (cell.lastWrite > now || (touch.writes() && cell.lastRead > now)) {
        faults.add("P" + processor.id() + " was overtaken on data " + touch.data());
      }
      if (touch.writes()) {
        cell.lastWrite = now;
      } else {
        cell.lastRead = Math.max(cell.lastRead, now);
      }
      hold(touch, 1);
    }
  }

  private void hold(Touch touch, int change) {
    Cell cell = cells.get(touch.entity())[touch.data()];
    if (touch.writes()) {
      cell.writers += change;
    } else {
      cell.readers += change;
    }
  }

  private List<Touch> touches(Blueprint processor, int index) {
    List<Touch> touches = new ArrayList<>();
    processor.reads().forEach(fragment -> touches.add(new Touch(index, fragment, false)));
    processor.writes().forEach(fragment -> touches.add(new Touch(index, fragment, true)));
    int partner = partnerOf(index, entities.size());
    if (processor.lookup() != Blueprint.NOTHING && fragments.get(partner)[processor.lookup()]) {
      touches.add(new Touch(partner, processor.lookup(), processor.writesLookup()));
    }
    if (processor.ledger() != Use.NONE) {
      touches.add(new Touch(0, LEDGER, processor.ledger() == Use.WRITE));
    }
    return touches;
  }
}

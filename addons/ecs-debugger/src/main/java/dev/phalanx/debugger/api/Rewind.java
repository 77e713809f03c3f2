package dev.phalanx.debugger.api;

import dev.phalanx.History;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.debugger.http.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Starts and stops the world's history, and answers the page's questions about it. */
final class Rewind {
  private static final long MAX_DEFAULT_BYTES = 512L << 20;

  private final Scene present;
  private final long givenBytes;
  private boolean isAskedFor;
  private long budget;
  // It stays while the page looks at it, even if the history thins its step out meanwhile.
  private @Nullable Scene past;
  private long restoresOfPast;
  private volatile @Nullable History history;
  private boolean isClosed;

  Rewind(Scene present, long givenBytes) {
    this.present = present;
    this.givenBytes = givenBytes;
    isAskedFor = givenBytes > 0;
  }

  static String notKept(FieldOf of) {
    return of.path()
        + " is not kept in the past: it is transient or presentation, or it needs a codec.";
  }

  void startIfAskedFor() {
    if (isAskedFor) {
      start();
    }
  }

  synchronized void start() {
    stop();
    if (!isClosed) {
      Runtime heap = Runtime.getRuntime();
      long free = heap.maxMemory() - heap.totalMemory() + heap.freeMemory();
      budget = givenBytes > 0 ? givenBytes : Math.min(MAX_DEFAULT_BYTES, free / 3);
      history = present.world().keepHistory(budget);
    }
  }

  synchronized void stop() {
    History running = history;
    if (running != null) {
      running.close();
    }
    history = null;
    past = null;
    isAskedFor = false;
  }

  /** Any thread may call it. */
  synchronized void close() {
    isClosed = true;
    stop();
  }

  @Nullable Json describe() {
    History kept = history;
    return kept == null
        ? null
        : new Json()
            .put("steps", LongStream.of(kept.steps()).boxed().toList())
            .put("bytes", kept.bytes())
            .put("budget", budget)
            .put("failure", kept.failure().orElse(null));
  }

  /** Returns the present for no step, and else the nearest kept step, the earlier if it can. */
  synchronized Scene sceneAt(OptionalLong wanted) {
    if (wanted.isEmpty()) {
      return present;
    }
    long step = wanted.getAsLong();
    History kept = history;
    long[] steps = kept == null ? new long[0] : kept.steps();
    if (kept == null || steps.length == 0) {
      throw Refusal.badRequest("No past is kept. Press Record, and let the game run.");
    }
    long restores = present.inspector().restores();
    if (past == null || past.step() != step || step < steps[0] || restores != restoresOfPast) {
      long nearest = LongStream.of(steps).filter(each -> each <= step).max().orElse(steps[0]);
      past = new Scene(kept.worldAt(nearest), present.names(), kept);
      restoresOfPast = restores;
    }
    return past;
  }

  /** Returns a field's values over the kept steps, and what last changed it as of a scene. */
  @Nullable Json historyOf(Scene scene, long entity, String path) {
    History kept = history;
    if (path.isEmpty() || kept == null || kept.steps().length == 0) {
      return null;
    }
    FieldOf of = present.names().field(path);
    if (!kept.keeps(of.field())) {
      return new Json().put("error", notKept(of));
    }
    long step = scene.isPast() ? scene.step() : Long.MAX_VALUE;
    Optional<History.Write> write =
        holds(scene, entity, of) ? kept.lastWrite(entity, of.field(), step) : Optional.empty();
    return new Json()
        .put("values", Parsing.canParse(of.field()) ? values(kept, entity, of) : List.of())
        .put("write", write.map(this::describe).orElse(null));
  }

  private List<List<Object>> values(History kept, long entity, FieldOf of) {
    Map<Long, @Nullable Object> values = new LinkedHashMap<>(kept.valuesOf(entity, of.field()));
    if (holds(present, entity, of)) {
      values.put(present.step(), present.values(of, entity)[0]);
    }
    List<List<Object>> points = new ArrayList<>();
    values.forEach((step, value) -> points.add(List.of(step, Texts.of(of.field(), value))));
    return points;
  }

  private Json describe(History.Write write) {
    Class<?> processor = write.processor();
    return new Json()
        .put("step", write.step())
        .put("processor", processor == null ? null : present.names().of(processor))
        .put("arrival", write.isArrival());
  }

  private static boolean holds(Scene scene, long entity, FieldOf of) {
    return scene.world().isAlive(entity) && scene.world().has(entity, of.type().javaType());
  }
}

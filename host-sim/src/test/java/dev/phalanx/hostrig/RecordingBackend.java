package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;

import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.backend.RenderBatch;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Keeps what it is given, fails a test on an op for the wrong object, and can refuse a call. */
final class RecordingBackend implements HostBackend {
  final Map<Long, BackendObject> live = new LinkedHashMap<>();
  final Map<Long, Transform> shown = new HashMap<>();
  final List<RenderBatch> pushed = new ArrayList<>();
  final List<String> ops = new ArrayList<>();
  private final Map<Long, Transform> places = new HashMap<>();

  /** Counts calls down, and the one that finds it at 0 throws. */
  int callsUntilFailure = -1;

  @Override
  public void spawn(BackendObject object, Pose at) {
    accept("spawn", object.id());
    assertThat(live.put(object.id(), object)).isNull();
    places.put(object.id(), at.toTransform());
  }

  @Override
  public void transform(long id, Pose to) {
    accept("move", id);
    assertThat(live).containsKey(id);
    places.put(id, to.toTransform());
  }

  @Override
  public void despawn(BackendObject object) {
    accept("despawn", object.id());
    assertThat(live.remove(object.id())).isEqualTo(object);
  }

  @Override
  public void show(long id, Pose eased) {
    failIfDue();
    assertThat(live).containsKey(id);
    shown.put(id, eased.toTransform());
  }

  @Override
  public void push(RenderBatch batch) {
    failIfDue();
    pushed.add(batch);
  }

  Stream<Transform> placesOf(String asset) {
    return live.values().stream()
        .filter(object -> object.asset().equals(asset))
        .map(object -> requireNonNull(places.get(object.id())));
  }

  Transform placeOf(long id) {
    return requireNonNull(places.get(id));
  }

  BackendObject object(long id) {
    return requireNonNull(live.get(id));
  }

  /** Returns the ops since the last call. */
  String take() {
    String text = String.join(", ", ops);
    ops.clear();
    return text;
  }

  private void accept(String op, long id) {
    failIfDue();
    ops.add(op + " " + id);
  }

  private void failIfDue() {
    if (callsUntilFailure-- == 0) {
      throw new UnsupportedOperationException("The engine is busy.");
    }
  }
}

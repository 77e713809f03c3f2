package dev.phalanx.host.internal.rollback;

import dev.phalanx.Entities;
import dev.phalanx.host.internal.LinkedLongMap;
import dev.phalanx.host.internal.state.HostTimer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Says which things of an abandoned run are those of its replay.
 *
 * <p>A thing from before the abandoned steps has its serial in both. The serials and handles of
 * younger ones shift with each host that a correction adds or takes away, so they are told by what,
 * where and when they are.
 */
public final class Pairing {
  /** One thing in both runs. */
  public record Pair(Thing before, Thing after) {}

  private record Likeness(String asset, int quantity, Object where, long when) {}

  public final List<Pair> kept = new ArrayList<>();
  public final List<Thing> gone = new ArrayList<>();
  public final List<Thing> added = new ArrayList<>();

  // Both by serial.
  private final LinkedLongMap<Thing> unpaired = new LinkedLongMap<>();
  private final LinkedLongMap<Thing> unclaimed = new LinkedLongMap<>();
  private final long lastOldSerial;

  /** Pairs them, given the last serial of the state that the replay began from. */
  public Pairing(List<Thing> before, List<Thing> after, long lastOldSerial) {
    this.lastOldSerial = lastOldSerial;
    before.forEach(thing -> unclaimed.put(thing.serial(), thing));
    for (Thing thing : after) {
      Thing namesake = unclaimed.get(thing.serial());
      if (namesake != null && namesake.looksLike(thing) && isSurely(namesake, thing)) {
        pair(namesake, thing);
      } else {
        unpaired.put(thing.serial(), thing);
      }
    }
    // The surest first, so that a new thing does not take the place of one that has not changed.
    pairYoung(thing -> likeness(thing, thing.at(), thing.due()));
    pairYoung(thing -> likeness(thing, thing.at(), 0));
    pairYoung(Pairing::wherever);
    gone.addAll(unclaimed.values());
    added.addAll(unpaired.values());
  }

  private boolean isSurely(Thing before, Thing after) {
    return !isYoung(after) || (before.due() == after.due() && before.at().equals(after.at()));
  }

  private boolean isYoung(Thing thing) {
    return thing.serial() > lastOldSerial;
  }

  private void pairYoung(Function<Thing, Likeness> likeness) {
    Map<Likeness, List<Thing>> candidates = new HashMap<>();
    for (Thing thing : unclaimed.values()) {
      if (isYoung(thing)) {
        candidates.computeIfAbsent(likeness.apply(thing), key -> new ArrayList<>()).add(thing);
      }
    }
    for (Thing thing : unpaired.values()) {
      List<Thing> alike = isYoung(thing) ? candidates.get(likeness.apply(thing)) : null;
      if (alike != null && !alike.isEmpty()) {
        Thing nearest = Collections.min(alike, Comparator.comparingDouble(one -> gap(one, thing)));
        alike.remove(nearest);
        pair(nearest, thing);
      }
    }
  }

  private void pair(Thing before, Thing after) {
    kept.add(new Pair(before, after));
    unclaimed.remove(before.serial());
    unpaired.remove(after.serial());
  }

  /** For what a correction has moved. With no source and no end, only its serial can tell. */
  private static Likeness wherever(Thing thing) {
    boolean isVague = thing.source() == Entities.NONE && thing.due() == HostTimer.NEVER;
    return likeness(thing, thing.source(), isVague ? -thing.serial() : thing.due());
  }

  private static Likeness likeness(Thing thing, Object where, long when) {
    return new Likeness(
        thing.config().settings().asset(), thing.config().settings().quantity(), where, when);
  }

  private static double gap(Thing one, Thing other) {
    return Math.abs(one.at().x() - other.at().x())
        + Math.abs(one.at().y() - other.at().y())
        + Math.abs(one.at().z() - other.at().z());
  }
}

package dev.phalanx.internal.image;

import dev.phalanx.Entities;
import dev.phalanx.Snapshot.Difference;
import dev.phalanx.spi.Kind;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Spells out all that the hash covers as named values, to find where two images differ. Slow, and
 * only for that.
 */
final class ImageFacts {
  private static final String WORLD = "World";
  private static final String ABSENT = "absent";
  private static final int UNUSED = -1;

  private record Key(String type, String field) {}

  private final Image image;
  private final TreeMap<Integer, Span> spans = new TreeMap<>();
  private final int[] positions;
  private final int[] links;

  private ImageFacts(Image image) {
    this.image = image;
    positions = new int[image.slots()];
    links = new int[image.slots()];
    Arrays.fill(positions, UNUSED);
    Arrays.fill(links, UNUSED);
    for (int position = 0; position < image.living.size(); position++) {
      positions[(int) image.living.get(position)] = position;
    }
    for (int link = 0; link < image.links.size(); link += 3) {
      links[image.links.get(link)] = link;
    }
    Span.allOf(image).forEach(span -> spans.put(span.start(), span));
  }

  static Optional<Difference> firstDifference(Image first, Image second) {
    ImageFacts ours = new ImageFacts(first);
    ImageFacts theirs = new ImageFacts(second);
    Optional<Difference> found = compare(Entities.NONE, ours.clock(), theirs.clock());
    for (int index = 0;
        !found.isPresent() && index < Math.max(first.slots(), second.slots());
        index++) {
      long entity = ours.handle(index) != Entities.NONE ? ours.handle(index) : theirs.handle(index);
      found = compare(entity, ours.entity(index), theirs.entity(index));
    }
    for (int index = 0; !found.isPresent() && index < first.slots(); index++) {
      found = compare(ours.handle(index), ours.order(index), theirs.order(index));
    }
    return found.isPresent() ? found : compare(Entities.NONE, ours.rest(), theirs.rest());
  }

  private static Optional<Difference> compare(
      long entity, Map<Key, Object> ours, Map<Key, Object> theirs) {
    return Stream.concat(ours.keySet().stream(), theirs.keySet().stream())
        .filter(key -> !Objects.equals(ours.get(key), theirs.get(key)))
        .findFirst()
        .map(
            key ->
                new Difference(
                    key.type(),
                    key.field(),
                    entity,
                    ours.getOrDefault(key, ABSENT).toString(),
                    theirs.getOrDefault(key, ABSENT).toString()));
  }

  private Map<Key, Object> clock() {
    Map<Key, Object> facts = new LinkedHashMap<>();
    facts.put(new Key(WORLD, "(tick)"), image.tickIndex);
    facts.put(new Key(WORLD, "(time)"), image.time);
    facts.put(new Key(WORLD, "(delta)"), image.delta);
    return facts;
  }

  private long handle(int index) {
    return index >= positions.length || positions[index] == UNUSED
        ? Entities.NONE
        : image.living.get(positions[index]);
  }

  private Map<Key, Object> entity(int index) {
    Map<Key, Object> facts = new LinkedHashMap<>();
    if (handle(index) == Entities.NONE) {
      return facts;
    }
    facts.put(new Key(WORLD, "(entity)"), Entities.toString(handle(index)));
    Span span = spans.floorEntry(positions[index]).getValue();
    int row = positions[index] - span.start();
    for (SavedType type : span.archetype().types()) {
      if (span.has(type, row)) {
        addValue(facts, type, span.rowIn(type, row), "");
      }
    }
    if (links[index] != UNUSED) {
      facts.put(
          new Key(WORLD, "(parent)"),
          Entities.toString(handle(image.links.get(links[index] + 1)))
              + (image.links.get(links[index] + 2) == 0 ? "" : ", detaching"));
    }
    return facts;
  }

  private Map<Key, Object> order(int index) {
    Map<Key, Object> facts = new LinkedHashMap<>();
    if (positions[index] != UNUSED) {
      Span span = spans.floorEntry(positions[index]).getValue();
      facts.put(new Key(WORLD, "(place in iteration order)"), positions[index]);
      facts.put(new Key(WORLD, "(place among children)"), links[index] / 3);
      facts.put(new Key(WORLD, "(shared instances)"), span.archetype().sharedRows());
    }
    return facts;
  }

  private Map<Key, Object> rest() {
    Map<Key, Object> facts = new LinkedHashMap<>();
    image.states.forEach((name, bytes) -> facts.put(new Key(name, "(saved state)"), hex(bytes)));
    image.paces.forEach(
        (name, pace) -> {
          facts.put(new Key(name, "(switch)"), pace.isOff() ? "off" : "on");
          facts.put(new Key(name, "(time into its interval)"), pace.owed());
        });
    image.inboxes.forEach((receiver, signals) -> addSignals(facts, signals, "for " + receiver));
    addSignals(facts, image.forListeners, "for listeners");
    for (int i = 0; i < image.timers.size(); i++) {
      Image.Timer timer = image.timers.get(i);
      facts.put(
          new Key(WORLD, "(delayed signal " + i + ")"),
          "ticket " + timer.ticket() + " due at " + timer.due());
      addSignals(facts, List.of(timer.signal()), "with ticket " + timer.ticket());
    }
    for (SavedType type : image.types) {
      if (type.kind == Kind.STATE) {
        addValue(facts, type, 0, "");
      } else if (type.defaultRow != SavedType.NO_ROW) {
        facts.put(new Key(type.name, "(default instance)"), type.defaultRow);
        addValue(facts, type, type.defaultRow, " (default instance)");
      }
    }
    for (int i = 0; i < image.free.size(); i++) {
      facts.put(
          new Key(WORLD, "(next handle " + i + ")"),
          Entities.toString(image.free.get(image.free.size() - 1 - i)));
    }
    facts.put(new Key(WORLD, "(retired slots)"), image.retired);
    facts.put(new Key(WORLD, "(generation of new slots)"), image.freshGeneration);
    facts.put(new Key(WORLD, "(next ticket)"), image.nextTicket);
    return facts;
  }

  private static void addSignals(Map<Key, Object> facts, List<Image.Signal> signals, String queue) {
    for (int i = 0; i < signals.size(); i++) {
      Image.Signal signal = signals.get(i);
      String which = " (signal " + i + " " + queue + ")";
      facts.put(
          new Key(signal.type().name, "(addressee)" + which),
          signal.addressee() == Long.MIN_VALUE
              ? "everyone"
              : Entities.toString(signal.addressee()));
      addValue(facts, signal.type(), signal.row(), which);
    }
  }

  private static void addValue(Map<Key, Object> facts, SavedType type, int row, String suffix) {
    facts.put(new Key(type.name, "(presence)" + suffix), "present");
    for (int i = 0; i < type.arrays.length; i++) {
      SavedField field = type.fields.get(i);
      facts.put(new Key(type.name, field.name() + suffix), show(field, type.valueAt(i, row)));
    }
  }

  private static Object show(SavedField field, @Nullable Object value) {
    if (value instanceof byte[] bytes) {
      return "0x" + hex(bytes);
    } else if (value instanceof String text && field.encoding() == Encoding.STRING) {
      return '"' + text + '"';
    }
    return value == null ? "null" : value;
  }

  private static String hex(byte[] bytes) {
    StringBuilder digits = new StringBuilder();
    for (byte value : bytes) {
      digits
          .append(Character.forDigit((value >> 4) & 15, 16))
          .append(Character.forDigit(value & 15, 16));
    }
    return digits.toString();
  }
}

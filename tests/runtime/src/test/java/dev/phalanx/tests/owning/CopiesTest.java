package dev.phalanx.tests.owning;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Comparator.reverseOrder;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.truth.Ordered;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.owning.Camp.Box;
import dev.phalanx.tests.owning.Camp.Pocket;
import java.time.DayOfWeek;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the copy of each kind of collection is like. */
@SuppressWarnings({"JdkObsolete", "unchecked"})
class CopiesTest {
  private static final List<String> WORDS = List.of("pear", "apple", "quince", "fig", "lime");

  record Doubling(int number, List<String> words) {
    Doubling {
      number *= 2;
    }
  }

  static final class Inventory extends ArrayList<String> {
    private static final long serialVersionUID = 1;
  }

  private final World world = CampSchema.builder().build();

  @AfterEach
  void close() {
    world.close();
  }

  static Stream<Collection<String>> collections() {
    return Stream.of(
        new ArrayList<>(),
        new LinkedList<>(),
        new ArrayDeque<>(),
        new Vector<>(),
        new Stack<>(),
        new PriorityQueue<String>(reverseOrder()),
        new HashSet<>(),
        new LinkedHashSet<>(),
        new TreeSet<String>(reverseOrder()),
        new ConcurrentLinkedQueue<>(),
        new ConcurrentLinkedDeque<>(),
        new ConcurrentSkipListSet<String>(reverseOrder()),
        new CopyOnWriteArrayList<>(),
        new CopyOnWriteArraySet<>(),
        Collections.synchronizedList(new ArrayList<>()));
  }

  @ParameterizedTest
  @MethodSource("collections")
  void aCollectionKeepsItsClassOrderAndComparator(Collection<String> original) {
    original.addAll(WORDS);
    Collection<String> copy = copyOf(original);

    copy.add("mango");
    assertThat(original).doesNotContain("mango");
    original.add("mango");
    assertThat(copy.getClass()).isEqualTo(original.getClass());
    assertThat(copy).containsExactlyElementsIn(original).inOrder();
  }

  static Stream<Map<String, List<String>>> maps() {
    return Stream.of(
        new HashMap<>(),
        new LinkedHashMap<>(),
        new LinkedHashMap<>(16, 0.75f, true),
        new TreeMap<String, List<String>>(reverseOrder()),
        new IdentityHashMap<>(),
        new Hashtable<>(),
        new WeakHashMap<>(),
        new ConcurrentHashMap<>(),
        new ConcurrentSkipListMap<String, List<String>>(reverseOrder()));
  }

  @ParameterizedTest
  @MethodSource("maps")
  void aMapKeepsItsClassOrderAndComparator(Map<String, List<String>> original) {
    WORDS.forEach(word -> original.put(word, new ArrayList<>()));
    Map<String, List<String>> copy = copyOf(original);

    copy.get("pear").add("ripe");
    assertThat(original.get("pear")).isEmpty();
    assertThat(copy.getClass()).isEqualTo(original.getClass());
    Ordered keys = assertThat(copy.keySet()).containsExactlyElementsIn(original.keySet());
    // Its order goes by addresses, and by which of two that collide came first.
    if (!(original instanceof IdentityHashMap)) {
      keys.inOrder();
    }
  }

  @Test
  void emptyCollectionsOfEnumsKnowTheirConstants() {
    EnumSet<DayOfWeek> days = EnumSet.noneOf(DayOfWeek.class);
    EnumMap<DayOfWeek, String> plans = new EnumMap<>(DayOfWeek.class);

    assertThat(copyOf(days).add(DayOfWeek.FRIDAY)).isTrue();
    assertThat(copyOf(plans).put(DayOfWeek.FRIDAY, "rest")).isNull();
    assertThat(days).isEmpty();
    assertThat(plans).isEmpty();
  }

  @Test
  void copiesReachThroughImmutableCollectionsAndRecords() {
    List<String> coins = new ArrayList<>(List.of("penny"));
    var original = Map.of("coat", List.of(Optional.of(new Pocket("left", coins))));

    var copy = copyOf(original);

    assertThat(copy).isEqualTo(original);
    copy.get("coat").get(0).orElseThrow().coins().clear();
    assertThat(coins).containsExactly("penny");
    assertThrows(UnsupportedOperationException.class, copy::clear);
  }

  @Test
  void whatIsImmutableThroughoutIsShared() {
    Object original = Map.of("coat", List.of(new Pocket("left", WORDS)));

    assertThat(copyOf(original)).isSameInstanceAs(original);
  }

  @Test
  void aViewIsCutFromWhatItShows() {
    String[] array = {"a"};
    TreeMap<String, String> map = new TreeMap<>(reverseOrder());
    List<String> fixedSize = copyOf(Arrays.asList(array));
    List<String> unmodifiable = copyOf(Collections.unmodifiableList(Arrays.asList(array)));
    SortedMap<String, String> sorted = copyOf(Collections.unmodifiableSortedMap(map));

    array[0] = "b";
    map.put("b", "b");

    assertThat(fixedSize).containsExactly("a");
    assertThat(unmodifiable).containsExactly("a");
    assertThat(sorted).isEmpty();
    assertThat(sorted.comparator()).isEqualTo(reverseOrder());
  }

  @Test
  void whatCannotBeCopiedIsRefusedByItsField() {
    List<Object> cycle = new ArrayList<>();
    cycle.add(cycle);

    assertRefused(List.of(new Inventory()), "Inventory");
    assertRefused(new HashMap<>().keySet(), "KeySet");
    assertRefused(cycle, "contains itself");
    assertRefused(new Doubling(1, new ArrayList<>()), "changes number");
    assertThat(world.count()).isEqualTo(0);
  }

  private void assertRefused(Object content, String reason) {
    String message =
        assertThrows(IllegalArgumentException.class, () -> copyOf(content)).getMessage();
    assertThat(message).contains("Box.content");
    assertThat(message).contains(reason);
  }

  private <T> T copyOf(T content) {
    long entity = world.spawn(Template.builder().with(new Box(content)).build());
    return (T) world.get(entity, Box.class).content();
  }
}

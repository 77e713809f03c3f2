package dev.phalanx.processor.model;

import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Phase;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * All that other declarations and schemas take from a declaration, as lines of words. The lines go
 * on its descriptor, so it looks the same from this compilation, from a later one and from a jar.
 *
 * <pre>
 * 2 PROCESSOR demo/Movement
 * PHASE PRE_PHYSICS
 * WRITES demo/Position all demo/Position any none demo/Frozen
 * </pre>
 *
 * @param fingerprint a digest of the lines
 */
public record Summary(Role role, Name name, List<String> lines, long fingerprint) {
  /** Goes up whenever the lines change their meaning. */
  static final String FORMAT = "2";

  /** The first word of a line. */
  public enum Topic {
    PUBLIC,
    PRESENTATION,
    SPARSE,
    DISABLES,
    INDEXED,
    HOLDS_OBJECTS,
    FLOATS,
    PLACED_BY,
    PHASE,
    GROUP,
    BEFORE,
    AFTER,
    ANY_ORDER_WITH,
    MODES,
    MAIN_THREAD,
    HAND_RUN,
    EVERY,
    FLUSH_AFTER,
    ROW_LOCAL,
    HAS_STATE,
    HAZARD,
    UNSAFE_SUBSYSTEMS,
    READS,
    WRITES,
    SENDS,
    RECEIVES,
    USES,
    INCLUDE,
    EXCLUDE,
    ORDER,
    MEMBER
  }

  /** Reads a descriptor's lines. Empty if another version of the format wrote them. */
  public static Optional<Summary> parse(List<String> lines) {
    List<String> head = lines.isEmpty() ? List.of() : words(lines.get(0));
    if (head.size() != 3 || !head.get(0).equals(FORMAT)) {
      return Optional.empty();
    }
    return Optional.of(
        new Summary(
            Role.valueOf(head.get(1)), decode(head.get(2)), List.copyOf(lines), digest(lines)));
  }

  /** A name as one word, which keeps its package apart from its outer classes. */
  public static String encode(Name name) {
    return name.packageName() + "/" + name.display();
  }

  public static Name decode(String word) {
    int slash = word.indexOf('/');
    return new Name(
        word.substring(0, Math.max(slash, 0)), List.of(word.substring(slash + 1).split("\\.", -1)));
  }

  public boolean has(Topic topic) {
    return !facts(topic).isEmpty();
  }

  /** The names on all the lines with a topic. */
  public List<Name> names(Topic topic) {
    return facts(topic).stream().flatMap(List::stream).map(Summary::decode).toList();
  }

  /** The declarations that it mentions, each with the fingerprint that it was compiled against. */
  public SortedMap<Name, Long> uses() {
    SortedMap<Name, Long> uses = new TreeMap<>();
    for (List<String> fact : facts(Topic.USES)) {
      uses.put(decode(fact.get(0)), HexFormat.fromHexDigitsToLong(fact.get(1)));
    }
    return uses;
  }

  /** What a processor or named query reads and writes. */
  public List<Access> accesses() {
    return Stream.concat(
            facts(Topic.WRITES).stream().map(fact -> access(fact, true)),
            facts(Topic.READS).stream().map(fact -> access(fact, false)))
        .toList();
  }

  /** What a spatial query's cursor reads. It writes nothing, whatever refs the query has. */
  public List<Access> searches() {
    return Stream.concat(
            facts(Topic.PLACED_BY).stream().map(fact -> access(fact, false)), accesses().stream())
        .map(access -> new Access(access.target(), false, access.rows()))
        .distinct()
        .toList();
  }

  /** The dotted paths of a fragment's {@code float} fields. */
  public List<String> floatFields() {
    return facts(Topic.FLOATS).stream().flatMap(List::stream).toList();
  }

  /** Why a subsystem is not safe from several threads, if it is not. */
  public Optional<String> hazard() {
    return facts(Topic.HAZARD).stream().findFirst().map(words -> String.join(" ", words));
  }

  public ProcessorNode asProcessor() {
    Set<Mode> modes = EnumSet.noneOf(Mode.class);
    facts(Topic.MODES).forEach(fact -> fact.forEach(mode -> modes.add(Mode.valueOf(mode))));
    return new ProcessorNode(
        name,
        fingerprint,
        Phase.valueOf(facts(Topic.PHASE).get(0).get(0)),
        group(),
        names(Topic.BEFORE),
        names(Topic.AFTER),
        names(Topic.ANY_ORDER_WITH),
        modes,
        has(Topic.MAIN_THREAD),
        !has(Topic.HAND_RUN),
        has(Topic.FLUSH_AFTER),
        has(Topic.PRESENTATION),
        accesses(),
        names(Topic.SENDS),
        names(Topic.RECEIVES),
        has(Topic.ROW_LOCAL),
        has(Topic.HAS_STATE),
        names(Topic.UNSAFE_SUBSYSTEMS),
        every());
  }

  public GroupNode asGroup() {
    return new GroupNode(
        name,
        fingerprint,
        group(),
        names(Topic.BEFORE),
        names(Topic.AFTER),
        !has(Topic.HAND_RUN),
        every());
  }

  public Declaration.Schema asSchema() {
    return new Declaration.Schema(
        new Header(name, role, has(Topic.PUBLIC), true, List.of()),
        names(Topic.INCLUDE),
        names(Topic.EXCLUDE),
        facts(Topic.ORDER).stream()
            .map(fact -> fact.stream().map(Summary::decode).toList())
            .toList());
  }

  private float every() {
    return has(Topic.EVERY) ? Float.parseFloat(facts(Topic.EVERY).get(0).get(0)) : 0;
  }

  private Optional<Name> group() {
    return names(Topic.GROUP).stream().findFirst();
  }

  /** The words after the topic, for each line that has it. */
  private List<List<String>> facts(Topic topic) {
    List<List<String>> facts = new ArrayList<>();
    for (String line : lines) {
      if (line.startsWith(topic.name())) {
        List<String> words = words(line);
        if (words.get(0).equals(topic.name())) {
          facts.add(words.subList(1, words.size()));
        }
      }
    }
    return facts;
  }

  private static Access access(List<String> fact, boolean writes) {
    Name target = decode(fact.get(0));
    if (fact.size() == 1) {
      return new Access(target, writes, Optional.empty());
    }
    int any = fact.indexOf("any");
    int none = fact.indexOf("none");
    RowFilter rows =
        new RowFilter(
            nameSet(fact.subList(2, any)),
            nameSet(fact.subList(any + 1, none)),
            nameSet(fact.subList(none + 1, fact.size())));
    return new Access(target, writes, Optional.of(rows));
  }

  private static Set<Name> nameSet(List<String> words) {
    return new LinkedHashSet<>(words.stream().map(Summary::decode).toList());
  }

  private static List<String> words(String line) {
    return List.of(line.split(" ", -1));
  }

  /** 64-bit FNV-1a. */
  private static long digest(List<String> lines) {
    String text = String.join("\n", lines);
    long hash = 0xcbf29ce484222325L;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
    }
    return hash;
  }
}

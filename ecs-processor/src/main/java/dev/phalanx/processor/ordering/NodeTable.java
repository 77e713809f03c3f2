package dev.phalanx.processor.ordering;

import static java.util.Objects.requireNonNull;

import dev.phalanx.processor.model.GroupNode;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.ProcessorNode;
import dev.phalanx.processor.model.SchemaModel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Numbers a schema's processors and groups as nodes of a graph. Processors come first, in name
 * order, so a lower number is a lower name. Each group then has two nodes: its start and its end.
 * The start of a {@link Block} also stands for it as a processor.
 */
final class NodeTable {
  final Name schema;
  final Labels labels;
  final Set<Name> subsystems;

  /** Every node. */
  final BitSet all = new BitSet();

  /** The processors that run: members that are not excluded. */
  final BitSet scheduled = new BitSet();

  /** The presentation processors, scheduled or not. */
  final BitSet presentation = new BitSet();

  /** The starts and ends of the groups that are not excluded. */
  final BitSet keptGroups = new BitSet();

  final List<Block> blocks = new ArrayList<>();

  private final List<ProcessorNode> processors;
  private final Map<Integer, ProcessorNode> standIns = new HashMap<>();
  private final NavigableMap<Name, GroupNode> groups = new TreeMap<>();
  private final Map<Name, Integer> starts = new HashMap<>();
  private final Map<Name, Name> parents = new HashMap<>();

  NodeTable(SchemaModel model) {
    schema = model.name();
    labels = new Labels(model);
    subsystems = Set.copyOf(model.subsystems());
    processors =
        Stream.concat(model.processors().stream(), model.outsiders().stream())
            .sorted(Comparator.comparing(ProcessorNode::name))
            .toList();
    model.groups().forEach(group -> groups.put(group.name(), group));
    for (ProcessorNode processor : processors) {
      presentation.set(all.length(), processor.presentation());
      addNodes(processor.name(), processor.group(), 1);
    }
    groups.values().forEach(group -> addNodes(group.name(), group.parent(), 2));

    Set<Name> excluded = new HashSet<>(model.excluded());
    Predicate<Name> kept = name -> lineage(name).stream().noneMatch(excluded::contains);
    model.processors().stream()
        .map(ProcessorNode::name)
        .filter(kept)
        .forEach(name -> scheduled.set(start(name)));
    groups.keySet().stream()
        .filter(kept)
        .forEach(name -> keptGroups.set(start(name), end(name) + 1));
    groups.values().stream().filter(group -> group.every() != 0).forEach(this::addBlock);
  }

  private void addBlock(GroupNode group) {
    List<ProcessorNode> members =
        scheduled.stream()
            .mapToObj(processors::get)
            .filter(member -> runsWith(member.name(), group.name()))
            .toList();
    if (!members.isEmpty()) {
      Block block = new Block(group, members);
      ProcessorNode standIn = block.asProcessor();
      blocks.add(block);
      standIns.put(start(group.name()), standIn);
      presentation.set(start(group.name()), standIn.presentation());
    }
  }

  boolean runsWith(Name member, Name group) {
    return isWithin(member, group) && handRunRoot(member).equals(handRunRoot(group));
  }

  boolean isBlock(int node) {
    return standIns.containsKey(node);
  }

  /** A block's members, or else the processor itself. */
  List<ProcessorNode> membersOf(int node) {
    return blocks.stream()
        .filter(block -> start(block.group().name()) == node)
        .map(Block::members)
        .findFirst()
        .orElseGet(() -> List.of(processor(node)));
  }

  /** Lines that say why a message treats the groups among these nodes as processors. */
  List<String> blockNotes(List<Integer> nodes) {
    return nodes.stream()
        .distinct()
        .filter(this::isBlock)
        .map(node -> label(node) + " has an interval, so its members run as one block")
        .toList();
  }

  /** The blocks that a processor or group is or runs in, from the outside in. */
  List<Name> blocksAround(Name name) {
    return blocksHolding(name).stream().filter(block -> runsWith(name, block)).toList();
  }

  /** The same, with the blocks in whose groups it lies but is run by hand. */
  List<Name> blocksHolding(Name name) {
    List<Name> around = lineage(name);
    around.removeIf(group -> !isBlock(start(group)));
    Collections.reverse(around);
    return around;
  }

  /** The nodes of all that a group holds. */
  BitSet inside(Name group) {
    BitSet inside = new BitSet();
    starts.keySet().stream()
        .filter(name -> !name.equals(group) && isWithin(name, group))
        .forEach(name -> inside.set(start(name), end(name) + 1));
    return inside;
  }

  /** The annotation on which a node's constraints go. */
  String annotation(int node) {
    return isBlock(node) ? "@Group" : "@Processor";
  }

  private void addNodes(Name name, Optional<Name> parent, int nodes) {
    int start = all.length();
    starts.put(name, start);
    all.set(start, start + nodes);
    parent.filter(groups::containsKey).ifPresent(group -> parents.put(name, group));
  }

  List<ProcessorNode> processors() {
    return processors;
  }

  Collection<GroupNode> groups() {
    return groups.values();
  }

  ProcessorNode processor(int node) {
    return node < processors.size() ? processors.get(node) : requireNonNull(standIns.get(node));
  }

  Name name(int node) {
    return processor(node).name();
  }

  String label(int node) {
    return labels.of(name(node));
  }

  boolean knows(Name name) {
    return starts.containsKey(name);
  }

  int start(Name name) {
    return requireNonNull(starts.get(name));
  }

  int end(Name name) {
    return start(name) + (groups.containsKey(name) ? 1 : 0);
  }

  /** Whether a processor or group is left out of the schedule, and only passes order on. */
  boolean isLeftOut(Name name) {
    return knows(name) && !scheduled.get(start(name)) && !keptGroups.get(start(name));
  }

  /** A processor or group, then the groups around it from the inside out. */
  List<Name> lineage(Name name) {
    List<Name> lineage = new ArrayList<>();
    for (Name next = name; next != null; next = parents.get(next)) {
      lineage.add(next);
    }
    return lineage;
  }

  boolean isWithin(Name inner, Name outer) {
    return lineage(inner).contains(outer);
  }

  /** The outermost hand-run group or processor in a lineage. */
  Optional<Name> handRunRoot(Name name) {
    return lineage(name).stream().filter(this::isHandRun).reduce((inner, outer) -> outer);
  }

  private boolean isHandRun(Name name) {
    GroupNode group = groups.get(name);
    return !(group == null ? processor(start(name)).autoRegister() : group.autoRegister());
  }

  /** The first candidate that is a scheduled processor or a block, else the schema. */
  Name culprit(Stream<Name> candidates) {
    return candidates
        .filter(name -> knows(name) && (scheduled.get(start(name)) || isBlock(start(name))))
        .findFirst()
        .orElse(schema);
  }
}

package dev.phalanx.processor.ordering;

import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Phase;
import dev.phalanx.processor.model.Access;
import dev.phalanx.processor.model.GroupNode;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.ProcessorNode;
import dev.phalanx.processor.model.RowFilter;
import dev.phalanx.processor.model.SchemaModel;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A schema that a test builds up and edits. A name with no dot is in the package {@code demo}. */
public final class Sketch {
  final Map<Name, Part> processors = new LinkedHashMap<>();
  final Map<Name, Part> groups = new LinkedHashMap<>();
  final Set<Name> outsiders = new HashSet<>();
  final List<Name> excluded = new ArrayList<>();
  final List<List<Name>> orders = new ArrayList<>();
  private final List<Name> subsystems = new ArrayList<>();
  private final Set<Name> data = new LinkedHashSet<>();
  private Name schema = name("Game");

  /** A leading dot stands for the default package. */
  public static Name name(String text) {
    int dot = text.lastIndexOf('.');
    return Name.of(dot < 0 ? "demo" : text.substring(0, dot), text.substring(dot + 1));
  }

  static List<Name> names(String... texts) {
    return Stream.of(texts).map(Sketch::name).toList();
  }

  public Sketch named(String text) {
    schema = name(text);
    return this;
  }

  public Part processor(String text) {
    return processors.computeIfAbsent(name(text), Part::new);
  }

  public Part group(String text) {
    return groups.computeIfAbsent(name(text), Part::new);
  }

  Part outsider(String text) {
    outsiders.add(name(text));
    return processor(text);
  }

  public void data(String... texts) {
    data.addAll(names(texts));
  }

  void subsystems(String... texts) {
    subsystems.addAll(names(texts));
  }

  public void exclude(String... texts) {
    excluded.addAll(names(texts));
  }

  void order(String... texts) {
    orders.add(names(texts));
  }

  public SchemaModel model() {
    List<ProcessorNode> all = processors.values().stream().map(Part::processor).toList();
    return new SchemaModel(
        schema,
        true,
        data.stream().map(type -> new SchemaModel.Member(type, fingerprint(type))).toList(),
        List.copyOf(subsystems),
        all.stream().filter(node -> !outsiders.contains(node.name())).toList(),
        groups.values().stream().map(Part::group).toList(),
        all.stream().filter(node -> outsiders.contains(node.name())).toList(),
        List.copyOf(excluded),
        List.copyOf(orders));
  }

  public static long fingerprint(Name name) {
    return name.qualified().hashCode();
  }

  public Schedule schedule() {
    return Scheduler.schedule(model());
  }

  /** The simple names of each sequence, such as "A B | C". */
  String list() {
    return schedule().sequences().stream()
        .map(
            sequence ->
                sequence.entries().stream()
                    .map(entry -> entry.processor().name().display())
                    .collect(Collectors.joining(" ")))
        .collect(Collectors.joining(" | "));
  }

  List<Problem> problems() {
    return schedule().problems();
  }

  List<Problem> problems(Problem.Kind kind) {
    return problems().stream().filter(problem -> problem.kind() == kind).toList();
  }

  /** A processor or a group. */
  public static final class Part {
    final Name name;
    final List<Name> before = new ArrayList<>();
    final List<Name> after = new ArrayList<>();
    final List<Name> anyOrderWith = new ArrayList<>();
    final List<Access> accesses = new ArrayList<>();
    final List<Name> sends = new ArrayList<>();
    final List<Name> receives = new ArrayList<>();
    Optional<Name> parent = Optional.empty();
    Phase phase = Phase.PRE_PHYSICS;
    Set<Mode> modes = EnumSet.allOf(Mode.class);
    boolean mainThread;
    boolean handRun;
    boolean flushAfter;
    boolean presentation;
    boolean rowLocal;
    float every;

    private Part(Name name) {
      this.name = name;
    }

    private Part with(Runnable change) {
      change.run();
      return this;
    }

    public Part before(String... texts) {
      return with(() -> before.addAll(names(texts)));
    }

    public Part after(String... texts) {
      return with(() -> after.addAll(names(texts)));
    }

    public Part anyOrderWith(String... texts) {
      return with(() -> anyOrderWith.addAll(names(texts)));
    }

    public Part reads(String type) {
      return access(type, false, Optional.empty());
    }

    public Part writes(String type) {
      return access(type, true, Optional.empty());
    }

    Part access(String type, boolean writes, Optional<RowFilter> rows) {
      return with(() -> accesses.add(new Access(name(type), writes, rows)));
    }

    public Part sends(String signal) {
      return with(() -> sends.add(name(signal)));
    }

    public Part receives(String signal) {
      return with(() -> receives.add(name(signal)));
    }

    public Part in(String group) {
      return with(() -> parent = Optional.of(name(group)));
    }

    public Part in(Phase value) {
      return with(() -> phase = value);
    }

    public Part only(Mode... values) {
      return with(() -> modes = Set.of(values));
    }

    public Part mainThread() {
      return with(() -> mainThread = true);
    }

    public Part handRun() {
      return with(() -> handRun = true);
    }

    public Part flushAfter() {
      return with(() -> flushAfter = true);
    }

    public Part presentation() {
      return with(() -> presentation = true);
    }

    public Part every(float seconds) {
      return with(() -> every = seconds);
    }

    public Part rowLocal() {
      return with(() -> rowLocal = true);
    }

    private ProcessorNode processor() {
      return new ProcessorNode(
          name,
          fingerprint(name),
          phase,
          parent,
          List.copyOf(before),
          List.copyOf(after),
          List.copyOf(anyOrderWith),
          modes,
          mainThread,
          !handRun,
          flushAfter,
          presentation,
          List.copyOf(accesses),
          List.copyOf(sends),
          List.copyOf(receives),
          rowLocal,
          false,
          List.of(),
          every);
    }

    private GroupNode group() {
      return new GroupNode(
          name,
          fingerprint(name),
          parent,
          List.copyOf(before),
          List.copyOf(after),
          !handRun,
          every);
    }
  }
}

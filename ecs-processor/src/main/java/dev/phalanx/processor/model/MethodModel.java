package dev.phalanx.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * An annotated method of a processor.
 *
 * @param declared the filter as the annotation gives it
 * @param observed the types of an {@code @OnAdd} or {@code @OnRemove}
 */
public record MethodModel(
    String name,
    Kind kind,
    List<Parameter> parameters,
    EntityFilter declared,
    List<Name> observed,
    boolean parallel,
    List<Name> changed,
    Optional<ChunkFilter> chunkFilter) {
  /** Its annotation. */
  public enum Kind {
    FOR_EACH("ForEach"),
    FOR_EACH_CHUNK("ForEachChunk"),
    EXECUTE("Execute"),
    ON_SIGNAL("OnSignal"),
    ON_ADD("OnAdd"),
    ON_REMOVE("OnRemove"),
    ON_ENTER("OnEnter"),
    ON_EXIT("OnExit");

    private final String annotation;

    Kind(String annotation) {
      this.annotation = annotation;
    }

    /** The annotation's simple name. */
    public String annotation() {
      return annotation;
    }

    public boolean isObserver() {
      return observesTypes() || this == ON_ENTER || this == ON_EXIT;
    }

    /** Whether it observes listed types, and not its filter as a whole. */
    public boolean observesTypes() {
      return this == ON_ADD || this == ON_REMOVE;
    }
  }

  /** The method that {@code chunkFilter} names. */
  public record ChunkFilter(String name, List<Parameter> parameters) {}

  private static final Set<Parameter.Kind> ROW_LOCAL_PARAMETERS =
      Set.of(
          Parameter.Kind.ROW,
          Parameter.Kind.COLUMNS,
          Parameter.Kind.CHUNK,
          Parameter.Kind.ENTITY,
          Parameter.Kind.TICK);

  /** The declared filter with all that parameters, {@code changed} and the chunk filter require. */
  public EntityFilter filter() {
    Stream<Name> taken = allParameters().filter(Parameter::filters).map(Parameter::target);
    return declared.requiring(Stream.concat(taken, changed.stream()));
  }

  /** The targets of its parameters of one kind. */
  public List<Name> targets(Parameter.Kind wanted) {
    return parameters.stream().filter(p -> p.kind() == wanted).map(Parameter::target).toList();
  }

  public boolean takes(Parameter.Kind wanted) {
    return !targets(wanted).isEmpty();
  }

  /** Whether it is a receiver that runs once per signal, whoever is addressed. */
  public boolean takesEverySignal() {
    return kind == Kind.ON_SIGNAL
        && declared.types().findAny().isEmpty()
        && parameters.stream().noneMatch(p -> p.kind().isOwnData());
  }

  /** Whether its loop always goes over rows that the runtime picks, and never over a range. */
  public boolean picksRows(Uses uses) {
    return kind == Kind.FOR_EACH
        && (takes(Parameter.Kind.PARENT) || filter().firstSparse(uses).isPresent());
  }

  /** Why one of its subsystems is not safe from several threads, if any is not. */
  public Optional<String> subsystemHazard(Uses uses) {
    return targets(Parameter.Kind.SUBSYSTEM).stream()
        .flatMap(subsystem -> uses.get(subsystem).hazard().stream())
        .findFirst();
  }

  /** Whether its parameters reach only its own rows. */
  boolean isRowLocal(Uses uses) {
    return parallel
        && changed.isEmpty()
        && chunkFilter.isEmpty()
        && !picksRows(uses)
        && parameters.stream().allMatch(p -> ROW_LOCAL_PARAMETERS.contains(p.kind()));
  }

  /** All that it reads and writes. */
  public List<Access> accesses(Uses uses) {
    RowFilter rows = filter().rows(uses);
    return Stream.concat(
            allParameters().flatMap(parameter -> parameter.accesses(rows, uses).stream()),
            changed.stream().map(type -> new Access(type, false, Optional.of(rows))))
        .toList();
  }

  private Stream<Parameter> allParameters() {
    return Stream.concat(
        parameters.stream(), chunkFilter.stream().flatMap(test -> test.parameters().stream()));
  }
}

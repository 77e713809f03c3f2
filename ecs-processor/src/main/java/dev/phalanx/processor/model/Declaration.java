package dev.phalanx.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** An annotated type of this compilation. If it has errors, the faulty members are left out. */
public sealed interface Declaration {
  Header header();

  default Name name() {
    return header().name();
  }

  /** The top-level classes that are written for it. */
  default List<Name> generatedNames() {
    return Header.possibleNames(name(), header().role());
  }

  /**
   * A fragment, tag, shared fragment, chunk fragment or signal.
   *
   * @param isSparse whether it is a sparse fragment
   * @param isInstantiable whether it is a class that generated code can construct
   * @param hasLookup whether it is a fragment, or a tag or shared fragment whose lookup's name is
   *     free
   */
  record Data(
      Header header,
      boolean presentation,
      boolean isSparse,
      Shape shape,
      boolean isInstantiable,
      boolean hasLookup,
      boolean disables,
      List<FieldModel> fields,
      List<Facet> facets)
      implements Declaration {
    @Override
    public List<Name> generatedNames() {
      return Declaration.super.generatedNames().stream()
          .filter(type -> !isSparse || !type.equals(name().generated("Columns")))
          .filter(type -> hasLookup || !type.equals(name().generated("Lookup")))
          .filter(type -> !indexed().isEmpty() || !type.equals(name().generated("Index")))
          .toList();
    }

    /** The fields that are {@code @Indexed}. */
    public List<FieldModel> indexed() {
      return flattened().stream().filter(field -> field.indexing().isIndexed()).toList();
    }

    /** Whether the runtime must hear of writes to some field. */
    public boolean reachesIndex() {
      return fields.stream().anyMatch(FieldModel::reachesIndex);
    }

    /** Whether a value can change through a copy of its fields. */
    public boolean holdsObjects() {
      return leaves().stream().anyMatch(FieldModel::canChangeInPlace);
    }

    /** The fields that have an array, in declaration order. */
    public List<FieldModel> leaves() {
      return fields.stream().flatMap(FieldModel::leaves).toList();
    }

    /** Every field that has accessors: the leaves and the records around them. */
    public List<FieldModel> flattened() {
      return fields.stream().flatMap(FieldModel::flattened).toList();
    }
  }

  /**
   * One of a fragment's {@code accessors}.
   *
   * @param writes whether it has a setter, and so is not for the view
   */
  record Facet(Name name, boolean writes) {}

  /** How a value is taken apart and put together. */
  enum Shape {
    /** A tag, which has no values. */
    EMPTY,
    /** Built by its constructor: a record, or a Kotlin data class. */
    RECORD,
    /** The same, but with a {@code var}. */
    MUTABLE_RECORD,
    /** Built empty, and then assigned field by field. */
    CLASS,
    /** A Kotlin object, which has one value and no fields. */
    SINGLETON,
    /** Kept whole, in a single object field. */
    OPAQUE
  }

  /** A subsystem. */
  record Subsystem(
      Header header, boolean presentation, boolean isInstantiable, StateModel state, Safety safety)
      implements Declaration {}

  /** A group. */
  record Group(
      Header header,
      Optional<Name> parent,
      List<Name> before,
      List<Name> after,
      boolean autoRegister,
      float every)
      implements Declaration {}

  /**
   * A processor, with its methods in the order in which they run.
   *
   * @param sourceOrder that of its own methods, if a subclass could need it
   */
  record Processor(
      Header header,
      Placement placement,
      boolean isInstantiable,
      List<MethodModel> methods,
      Optional<SourceOrder> sourceOrder,
      Uses uses,
      StateModel state,
      Safety safety)
      implements Declaration {

    /** Why a parallel method must stay on one thread, if it must. */
    public Optional<String> hazardOf(MethodModel method) {
      return method.parallel()
          ? safety.hazard().or(() -> method.subsystemHazard(uses))
          : Optional.empty();
    }

    /** The processor, and the declarations and locals that its methods name. */
    public Stream<Name> mentioned() {
      return Stream.of(
              Stream.of(name()),
              uses.summaries().keySet().stream(),
              methods.stream()
                  .flatMap(method -> method.parameters().stream())
                  .map(Parameter::target))
          .flatMap(names -> names);
    }

    /** The methods that are not observers. */
    public List<MethodModel> scheduled() {
      return methods.stream().filter(method -> !method.kind().isObserver()).toList();
    }

    /**
     * Whether a method may run chunk by chunk with its neighbours. It may not if it could pass a
     * total to the next method through a field.
     */
    public boolean canFuse(MethodModel method) {
      return method.isRowLocal(uses)
          && safety.hazard().isEmpty()
          && (!safety.hasState() || scheduled().size() == 1);
    }
  }

  /**
   * A named query. Its filter includes what the getters require.
   *
   * @param memberNames those of its constants and member types, which a row inherits
   */
  record Query(
      Header header,
      EntityFilter filter,
      List<Getter> getters,
      Optional<Spatial> spatial,
      Set<String> memberNames,
      Uses uses)
      implements Declaration {}

  /**
   * A query's {@code @Spatial}.
   *
   * @param axes dotted paths of the position's fields
   */
  record Spatial(Name position, List<String> axes, float cell) {
    /** The methods of a cursor that a getter would collide with. */
    public static final Set<String> CURSOR_METHODS =
        Set.of("next", "dx", "dy", "dz", "distanceSquared");
  }

  /** A method of a named query, which gives what a processor would take as this parameter. */
  record Getter(String name, Parameter value) {}

  /** A schema as it was written, without its members. */
  record Schema(Header header, List<Name> includes, List<Name> excludes, List<List<Name>> orders)
      implements Declaration {}
}

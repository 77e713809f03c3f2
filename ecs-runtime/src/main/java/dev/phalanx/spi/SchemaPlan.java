package dev.phalanx.spi;

import static java.util.stream.Collectors.toList;

import dev.phalanx.annotations.Phase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a generated schema writes down, one statement at a time so that a large one can be split
 * over methods.
 *
 * <pre>{@code
 * SchemaPlan plan = new SchemaPlan("demo.Game", 2);
 * plan.declare(Position_Descriptor.INSTANCE, 0x1f3aL);
 * plan.phase(Phase.PRE_PHYSICS);
 * plan.run(Steering_Descriptor.INSTANCE, 0x77c2L);
 * plan.run(Movement_Descriptor.INSTANCE, 0x09beL)
 *     .after(Steering_Descriptor.INSTANCE, "Steering writes Velocity, which Movement reads");
 * }</pre>
 */
public final class SchemaPlan {
  /** The version of this package that generated code must have been written for. */
  public static final int SPI_VERSION = 2;

  private final String name;
  private final List<Declaration> declarations = new ArrayList<>();
  private final List<Declaration> stale = new ArrayList<>();
  private final List<Sequence> sequences = new ArrayList<>();

  /** Starts the plan of a schema. The compiler writes the version as a literal. */
  public SchemaPlan(String name, int spiVersion) {
    // Before any descriptor is loaded, since one of another version may not link.
    if (spiVersion != SPI_VERSION) {
      throw new IllegalStateException(
          name
              + " was generated for interface version "
              + spiVersion
              + ", but this runtime has "
              + SPI_VERSION
              + ". Use the same version of ecs-processor and ecs-runtime, and rebuild from clean.");
    }
    this.name = name;
  }

  /**
   * Adds a data type, subsystem or group, in name order, with the fingerprint that the compiler
   * saw.
   */
  public void declare(Declaration declaration, long fingerprint) {
    declarations.add(declaration);
    if (declaration.fingerprint() != fingerprint) {
      stale.add(declaration);
    }
  }

  /** Starts the sequence of a phase. Phases come first, in order; an empty one may be left out. */
  public void phase(Phase phase) {
    sequences.add(new Sequence(phase, null, new ArrayList<>()));
  }

  /**
   * Starts the sequence of an outermost hand-run group, even an empty one, or of a hand-run
   * processor that is in no such group.
   */
  public void handRun(Declaration groupOrProcessor) {
    sequences.add(new Sequence(null, groupOrProcessor, new ArrayList<>()));
  }

  /** Declares a processor and appends it to the current sequence. */
  public Entry run(ProcessorType processor, long fingerprint) {
    declare(processor, fingerprint);
    Entry entry = new Entry(processor);
    sequences.get(sequences.size() - 1).entries().add(entry);
    return entry;
  }

  /** Returns the schema's qualified name. */
  public String name() {
    return name;
  }

  /** Returns the declarations of one sort, in the order given. */
  public <D extends Declaration> List<D> declarations(Class<D> sort) {
    return declarations.stream().filter(sort::isInstance).map(sort::cast).collect(toList());
  }

  /** Returns the declarations that were recompiled without the schema. */
  public List<Declaration> stale() {
    return stale;
  }

  /** Returns the phases and the hand-run sequences. */
  public List<Sequence> sequences() {
    return sequences;
  }

  /**
   * Processors in the order that defines their result.
   *
   * @param phase the phase, unless hand-run
   * @param handRun the hand-run group or processor, unless a phase
   * @param entries the processors
   */
  public record Sequence(
      @Nullable Phase phase, @Nullable Declaration handRun, List<Entry> entries) {}

  /**
   * A reason to wait.
   *
   * @param earlier the processor to wait for
   * @param reason why, as a sentence without its full stop
   */
  public record Edge(ProcessorType earlier, String reason) {}

  /**
   * An {@code every}.
   *
   * @param seconds its value
   * @param owner the processor or group that has it
   */
  public record Interval(float seconds, Declaration owner) {}

  /** A processor's place in its sequence. */
  public static final class Entry {
    private final ProcessorType processor;
    private final List<Edge> edges = new ArrayList<>();
    private final List<Interval> intervals = new ArrayList<>();
    private boolean fused;

    private Entry(ProcessorType processor) {
      this.processor = processor;
    }

    /**
     * Waits for an earlier processor of the same sequence. There is a path of edges between every
     * two that conflict, are ordered explicitly, or are an earlier sender and a later receiver of
     * one signal. Those that a mode leaves out still pass their edges on.
     */
    public Entry after(ProcessorType earlier, String reason) {
      edges.add(new Edge(earlier, reason));
      return this;
    }

    /**
     * Runs chunk by chunk with the entry before it. All the scheduled methods of both are
     * row-local, both or neither are presentation, neither is {@code mainThread}, and the earlier
     * does not flush.
     */
    public Entry fusedWithPrevious() {
      fused = true;
      return this;
    }

    /**
     * Runs at an interval, inside those that were given before. Entries with the same owner are
     * adjacent, and nothing else overlaps them.
     */
    public Entry every(float seconds, Declaration owner) {
      intervals.add(new Interval(seconds, owner));
      return this;
    }

    /** Returns its intervals, from the outside in. */
    public List<Interval> intervals() {
      return intervals;
    }

    /** Returns the processor. */
    public ProcessorType processor() {
      return processor;
    }

    /** Returns what it waits for. */
    public List<Edge> edges() {
      return edges;
    }

    /** Returns whether it is fused with the entry before it. */
    public boolean isFused() {
      return fused;
    }
  }
}

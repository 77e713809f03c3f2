package dev.phalanx.processor.validation;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.MethodModel;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.model.Parameter.Kind;
import dev.phalanx.processor.model.RowFilter;
import dev.phalanx.processor.model.Uses;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The rules for one method of a processor. */
public final class MethodRules {
  private final MethodModel method;
  private final Uses uses;
  private final Site site;
  private final List<Site> parameterSites;

  public MethodRules(MethodModel method, Uses uses, Site site, List<Site> parameterSites) {
    this.method = method;
    this.uses = uses;
    this.site = site;
    this.parameterSites = parameterSites;
  }

  /**
   * Reports what is wrong.
   *
   * @param filledLocals the local classes that earlier methods take
   */
  public void check(Name processor, boolean presentation, Predicate<Name> filledLocals) {
    String owner = method.name() + "()";
    RowFilter rows = method.filter().rows(uses);
    PresentationRules isolation = new PresentationRules(processor, presentation, uses);
    for (int i = 0; i < parameterSites.size(); i++) {
      Parameter parameter = method.parameters().get(i);
      Site at = parameterSites.get(i);
      if (method.kind() == MethodModel.Kind.FOR_EACH_CHUNK
          && parameter.kind() == Kind.ROW
          && parameter.isSparse()) {
        at.report(FilterRules.noColumns(parameter.target(), parameter.writes()));
      }
      misfit(parameter)
          .ifPresent(
              reason ->
                  at.report(
                      Code.PARAMETER_OUT_OF_PLACE,
                      "@%s method %s cannot take this parameter. %s",
                      method.kind().annotation(),
                      owner,
                      reason));
      if (parameter.kind() == Kind.LOCALS && !filledLocals.test(parameter.target())) {
        at.report(
            Code.LOCALS_WITHOUT_SOURCE,
            "%s gathers Locals<%s>, but no earlier method of %s takes a %2$s. Move it below the method that fills them.",
            owner,
            parameter.target(),
            processor);
      }
      isolation.check(parameter, rows, at);
      if (method.parallel()) {
        RaceRules.check(method, parameter, uses, at);
      }
    }
    // What is left is reached through changed or the chunk filter.
    method.changed().forEach(type -> isolation.checkRead(type, site));
    method
        .chunkFilter()
        .ifPresent(test -> test.parameters().forEach(p -> isolation.checkRead(p.target(), site)));

    FilterRules.checkAccessors(method.parameters(), parameterSites, method.declared(), uses, owner);
    FilterRules.checkSatisfiable(
        method.filter().requiring(method.observed().stream()), owner, site);
    checkKind(owner);
  }

  private void checkKind(String owner) {
    if (method.kind() == MethodModel.Kind.FOR_EACH_CHUNK) {
      method
          .declared()
          .requiring(method.changed().stream())
          .firstSparse(uses)
          .ifPresent(
              type ->
                  site.report(
                      Code.SPARSE_CHUNK_FILTER,
                      "%s gets whole chunks, so it cannot filter by the sparse %s %s. Test each row with chunk.has(row, %3$s.class), or use @ForEach.",
                      owner,
                      uses.get(type).role().isTag() ? "tag" : "fragment",
                      type));
    }
    int signals = method.targets(Kind.SIGNAL).size();
    if (method.kind() == MethodModel.Kind.ON_SIGNAL && signals != 1) {
      site.report(
          Code.SIGNAL_COUNT,
          "@OnSignal method %s takes %s signals. Give it exactly one parameter that is a @Signal record.",
          owner,
          signals);
    }
  }

  /** Why this kind of method cannot take a parameter, and what to do about it. */
  private Optional<String> misfit(Parameter parameter) {
    MethodModel.Kind kind = method.kind();
    boolean byChunk = kind == MethodModel.Kind.FOR_EACH_CHUNK;
    boolean once = kind == MethodModel.Kind.EXECUTE;
    String accessor = parameter.target().generated("").display();
    if (once && (parameter.kind().isOwnData() || parameter.kind() == Kind.ENTITY)) {
      return Optional.of(
          "It runs once, for no entity: use @ForEach, or take a lookup or a named query.");
    }
    return switch (parameter.kind()) {
      case ROW ->
          when(
              byChunk,
              "It gets whole chunks: take "
                  + accessor
                  + (parameter.writes() ? "Columns.Writable." : "Columns."));
      case COLUMNS ->
          when(
              !byChunk,
              "It gets one row: take " + accessor + (parameter.writes() ? "Ref." : "View."));
      case ENTITY -> when(byChunk, "It gets whole chunks: take a Chunk and call entity(row).");
      case CHUNK -> when(!byChunk, "Use @ForEachChunk to get a Chunk.");
      case PARENT ->
          when(
              kind != MethodModel.Kind.FOR_EACH,
              "@Parent needs @ForEach: take Hierarchy and " + accessor + "Lookup instead.");
      case SIGNAL ->
          when(
              kind != MethodModel.Kind.ON_SIGNAL,
              "Use @OnSignal to receive it, or take Signals<"
                  + parameter.target().display()
                  + "> to send it.");
      case LOCAL, LOCALS ->
          when(
              kind.isObserver(),
              "Observers run outside the schedule and have no locals: use a field.");
      case NEAR ->
          when(
              kind.isObserver(),
              "Each change would build the index again: add a tag or send a signal here, and search in a scheduled method.");
      default -> Optional.empty();
    };
  }

  private static Optional<String> when(boolean misfits, String reason) {
    return misfits ? Optional.of(reason) : Optional.empty();
  }
}

package dev.phalanx.processor.validation;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Access;
import dev.phalanx.processor.model.MethodModel;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.model.RowFilter;
import dev.phalanx.processor.model.Summary;
import dev.phalanx.processor.model.Uses;
import java.util.Optional;

/** Finds the races that a parallel method's parameters declare. */
final class RaceRules {
  private RaceRules() {}

  static void check(MethodModel method, Parameter parameter, Uses uses, Site site) {
    Name target = parameter.target();
    if (parameter.kind() == Parameter.Kind.LOCALS) {
      site.report(
          Code.LOCALS_WITHOUT_SOURCE,
          "%s() is parallel, so it cannot gather Locals<%s>. Gather them in a serial method.",
          method.name(),
          target);
      return;
    }
    RowFilter ownRows = method.filter().rows(uses);
    for (Access access : parameter.accesses(ownRows, uses)) {
      if (access.writes()) {
        sharedWrite(method, parameter)
            .ifPresent(
                fix ->
                    site.report(
                        Code.PARALLEL_WRITE,
                        "%s() is parallel, so its threads would race to write %s. %s, or drop parallel = true.",
                        method.name(),
                        access.target(),
                        fix));
      } else if (parameter.kind() == Parameter.Kind.NEAR) {
        checkNeighbours(method, parameter, access, uses, site);
      } else if (reachesOtherRows(parameter, access, ownRows)
          && writesOwn(method, access.target())) {
        site.report(
            Code.PARALLEL_ALIAS,
            "%s() is parallel and writes %s, which it also reads from other entities through %s. Write to a second fragment and copy it back in a later method, or drop parallel = true.",
            method.name(),
            access.target(),
            target.generated(
                switch (parameter.kind()) {
                  case QUERY -> "Query";
                  case INDEX -> "Index";
                  default -> "Lookup";
                }));
      }
    }
  }

  /** A cursor reads copies of fields, so only what a copy shares with its original can race. */
  private static void checkNeighbours(
      MethodModel method, Parameter near, Access access, Uses uses, Site site) {
    Summary target = uses.get(access.target());
    if ((target.role() != Role.FRAGMENT || target.has(Summary.Topic.HOLDS_OBJECTS))
        && uses.get(near.target()).accesses().stream()
            .anyMatch(read -> read.target().equals(target.name()))
        && reachesOtherRows(near, access, method.filter().rows(uses))
        && writesOwn(method, access.target())) {
      site.report(
          Code.PARALLEL_ALIAS,
          "%s() is parallel and writes %s, whose objects it also reads from its neighbours through %s.Near. Keep what neighbours read in a fragment of numbers, enums and strings, or drop parallel = true.",
          method.name(),
          access.target(),
          near.target().generated("Query"));
    }
  }

  /** If the threads would all write one thing, what to do instead. */
  private static Optional<String> sharedWrite(MethodModel method, Parameter parameter) {
    return switch (parameter.kind()) {
      case LOOKUP, QUERY -> Optional.of("Change other entities through Commands");
      case SHARED, SUBSYSTEM ->
          Optional.of("Collect the changes in a Local and apply them in a later method");
      case RESERVATIONS -> Optional.of("Reserve in a serial method");
      case CHUNK_FRAGMENT ->
          method.kind() == MethodModel.Kind.FOR_EACH
              ? Optional.of("Use @ForEachChunk, which gives each chunk to one thread")
              : Optional.empty();
      default -> Optional.empty();
    };
  }

  private static boolean reachesOtherRows(Parameter parameter, Access access, RowFilter ownRows) {
    return switch (parameter.kind()) {
      case LOOKUP, INDEX -> true;
      case QUERY, NEAR -> access.rows().filter(rows -> !rows.isDisjointFrom(ownRows)).isPresent();
      default -> false;
    };
  }

  private static boolean writesOwn(MethodModel method, Name type) {
    return method.parameters().stream()
        .anyMatch(p -> p.kind().isOwnData() && p.writes() && p.target().equals(type));
  }
}

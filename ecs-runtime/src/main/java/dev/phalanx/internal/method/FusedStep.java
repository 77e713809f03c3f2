package dev.phalanx.internal.method;

import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.ProcessorMethod.Kind;
import dev.phalanx.spi.RawChunk;
import dev.phalanx.spi.Step;
import dev.phalanx.spi.Unit;
import java.util.List;

/**
 * Several row-local methods as one: each block of rows goes through all of them while it is in
 * cache. No row can see another, so the result is that of running them in turn.
 */
final class FusedStep extends Step {
  private final BoundMethod[] members;
  private final Step[] steps;
  private final QueryFilter[] matchers;

  private FusedStep(List<BoundMethod> methods) {
    members = methods.toArray(new BoundMethod[0]);
    steps = methods.stream().map(BoundMethod::step).toArray(Step[]::new);
    matchers =
        methods.stream().map(method -> method.binding().matcher()).toArray(QueryFilter[]::new);
  }

  static Runner runner(List<BoundMethod> methods) {
    FusedStep fused = new FusedStep(methods);
    boolean splitsChunks =
        methods.stream().allMatch(method -> method.binding().method.kind() == Kind.FOR_EACH);
    return new RangeRunner(
        new BoundMethod(methods.get(0).binding(), fused), fused::anyMatches, splitsChunks) {
      @Override
      boolean isOn() {
        return fused.isAnyOn();
      }

      @Override
      void begin() {
        fused.begin();
      }
    };
  }

  @Override
  public void runRows(RawChunk chunk, int from, int to, Unit unit) {
    Archetype archetype = ((StoredChunk) chunk).archetype;
    for (int i = 0; i < steps.length; i++) {
      if (members[i].binding().pace.isOn() && matchers[i].test(archetype)) {
        try {
          steps[i].runRows(chunk, from, to, unit);
        } catch (Throwable thrown) {
          throw new NamedFailure(members[i].binding().failure(thrown));
        }
      }
    }
  }

  private void begin() {
    for (BoundMethod member : members) {
      if (member.binding().pace.isOn()) {
        member.binding().begin();
      }
    }
  }

  private boolean isAnyOn() {
    for (BoundMethod member : members) {
      if (member.binding().pace.isOn()) {
        return true;
      }
    }
    return false;
  }

  private boolean anyMatches(Archetype archetype) {
    for (QueryFilter matcher : matchers) {
      if (matcher.test(archetype)) {
        return true;
      }
    }
    return false;
  }
}

package dev.phalanx.gameplay.replication;

import dev.phalanx.World;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Removes types and entities, and tries again where an observer that threw has kept them. */
final class Removals {
  /** A type of an entity, or with null the entity itself. */
  private record Removal(long entity, @Nullable Class<?> type) {}

  private final World world;
  private final Failures failures;
  private final Set<Removal> unfinished = new LinkedHashSet<>();

  Removals(World world, Failures failures) {
    this.world = world;
    this.failures = failures;
  }

  void destroy(long entity) {
    attempt(new Removal(entity, null));
  }

  void remove(long entity, Class<?> type) {
    attempt(new Removal(entity, type));
  }

  /** Gives up on a type that the server has added again. */
  void cancel(long entity, Class<?> type) {
    unfinished.remove(new Removal(entity, type));
  }

  void retry() {
    List.copyOf(unfinished).forEach(this::attempt);
  }

  private void attempt(Removal removal) {
    unfinished.add(removal);
    failures.guard(
        () -> {
          if (world.isAlive(removal.entity)) {
            if (removal.type == null) {
              world.destroy(removal.entity);
            } else {
              world.remove(removal.entity, removal.type);
            }
          }
          unfinished.remove(removal);
        });
  }
}

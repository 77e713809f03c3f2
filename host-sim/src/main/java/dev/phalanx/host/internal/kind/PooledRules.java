package dev.phalanx.host.internal.kind;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.host.entity.SpawnedAsset;

/** The rules of the game's own entities that are reused. Their host ends when the last does. */
abstract class PooledRules implements EntityRules {
  @Override
  public final void spawn(Birth birth, EntityStock stock) {
    Template template = stock.templateOf(birth.asset());
    long entity = stock.takeIdle(birth.asset());
    if (entity == Entities.NONE) {
      entity = stock.create(birth, template);
    } else {
      makeLikeNew(entity, template, stock.commands());
      stock.wake(entity, birth);
    }
    birth.announce(entity);
  }

  @Override
  public final void takeBack(long entity, SpawnedAsset asset, EntityStock stock) {
    // Reuse would give it a second set of children.
    if (stock.templateOf(asset).children().isEmpty()) {
      stock.shelve(entity, asset);
    } else {
      stock.commands().destroy(entity);
    }
  }

  private static void makeLikeNew(long entity, Template template, Commands commands) {
    commands.add(entity, template);
    for (Object part : template.parts()) {
      if (part instanceof Class<?> type) {
        commands.reset(entity, type);
      }
    }
  }
}

package dev.phalanx.host;

import dev.phalanx.host.entity.SpawnedAsset;

/** The rules of the game's own entities that are reused. Their host ends when the last does. */
abstract class PooledRules implements EntityRules {
  @Override
  public final void spawn(Birth birth, EntityStock stock) {
    birth.announce(stock.reuseOrCreate(birth, stock.templateOf(birth.asset())));
  }

  @Override
  public final void takeBack(long entity, SpawnedAsset asset, EntityStock stock) {
    stock.shelve(entity, asset);
  }
}

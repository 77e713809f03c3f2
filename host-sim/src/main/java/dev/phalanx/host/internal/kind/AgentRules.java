package dev.phalanx.host.internal.kind;

import dev.phalanx.host.entity.SpawnedAsset;

/** A child agent gathers parts and state of its own as it lives, so it is never reused. */
final class AgentRules implements EntityRules {
  @Override
  public void spawn(Birth birth, EntityStock stock) {
    birth.announce(stock.create(birth, stock.templateOf(birth.asset())));
  }

  @Override
  public void takeBack(long entity, SpawnedAsset asset, EntityStock stock) {
    stock.commands().destroy(entity);
  }
}

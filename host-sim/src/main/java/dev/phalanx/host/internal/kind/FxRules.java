package dev.phalanx.host.internal.kind;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.internal.frame.BatchSlot;

/**
 * An effect is a backend object or, batched, a pooled entity with a slot in a render batch. The
 * game has no parts on that entity, so it is not told of it and never moves it.
 */
final class FxRules implements EntityRules {
  private static final Template BATCHED = Template.builder().with(BatchSlot.class).build();

  @Override
  public boolean livesInBackend(HostConfig config) {
    return !((FxConfig) config).batched();
  }

  @Override
  public void spawn(Birth birth, EntityStock stock) {
    long entity = stock.takeIdle(birth.asset());
    if (entity == Entities.NONE) {
      stock.create(birth, BATCHED);
    } else {
      // Its slot is left alone: an effect that is reused at once still holds it.
      stock.wake(entity, birth);
    }
  }

  @Override
  public void takeBack(long entity, SpawnedAsset asset, EntityStock stock) {
    stock.shelve(entity, asset);
  }

  @Override
  public boolean mayStray() {
    return false;
  }
}

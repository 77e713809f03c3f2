package dev.phalanx.battle.scenario;

import static dev.phalanx.host.config.BehaviourState.ATTACKING;
import static dev.phalanx.host.config.BehaviourState.DYING;
import static dev.phalanx.host.config.BehaviourState.HIT;

import dev.phalanx.OnParentGone;
import dev.phalanx.Template;
import dev.phalanx.battle.data.Loot;
import dev.phalanx.host.config.HostBuilder;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostTree;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.config.SpawnGate;

/**
 * The host trees that are the same for both armies.
 *
 * @param spark where an agent is hit
 * @param blaze on a flying fireball
 * @param explosion where it lands
 * @param drop loot, where an agent falls
 * @param heal on whoever picks that up
 */
public record Effects(Play spark, Play blaze, Play explosion, Play drop, Play heal) {
  static Effects declareIn(HostCatalog catalog) {
    catalog
        .batchedEffect("spark")
        .batchedEffect("blaze")
        .batchedEffect("heal")
        .batchedEffect("finial")
        .batchedEffect("smoke")
        .effect("flash")
        .effect("explosion")
        .actor("scorch")
        .actor("pole")
        .sound("thud")
        .sound("boom")
        .sound("cry")
        .loot("loot", Template.builder().with(new Loot(25)).build());
    return new Effects(
        catalog.define(
            "spark",
            catalog
                .host("spark")
                .attached(false)
                .lifeSpan(0.25f)
                .gate(HIT, new SpawnGate(200, 1, 4000, 0.25f))
                .build()),
        catalog.define("blaze", catalog.host("blaze").interpolated().build()),
        catalog.define(
            "explosion",
            HostTree.of(
                catalog.host("explosion").lifeSpan(0.6f).build(),
                HostTree.of(
                    catalog
                        .host("boom")
                        .lifeSpan(0.5f)
                        .gate(ATTACKING, new SpawnGate(1000, 1, 50_000, 0.05f))
                        .build()),
                HostTree.of(lingering(catalog, "scorch", 12).build()),
                HostTree.of(lingering(catalog, "smoke", 1.6f).delay(0.2f).build()))),
        catalog.define(
            "drop",
            catalog
                .host("loot")
                .lifeSpan(15)
                .gate(DYING, new SpawnGate(100, 0.6f, 2000, 0.3f))
                .build()),
        catalog.define("heal", catalog.host("heal").lifeSpan(0.5f).build()));
  }

  /** Starts a config that stays where it was spawned, and outlasts its parent. */
  static HostBuilder lingering(HostCatalog catalog, String asset, float seconds) {
    return catalog.host(asset).attached(false).onParentGone(OnParentGone.DETACH).lifeSpan(seconds);
  }
}

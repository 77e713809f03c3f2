package dev.phalanx.grove.rules;

import dev.phalanx.OnParentGone;
import dev.phalanx.Template;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.grove.data.Bolt;
import dev.phalanx.grove.data.Coin;
import dev.phalanx.grove.data.Item;
import dev.phalanx.grove.data.Look;
import dev.phalanx.grove.data.Loot;
import dev.phalanx.grove.data.Noise;
import dev.phalanx.grove.data.Picture;
import dev.phalanx.grove.data.Sprite;
import dev.phalanx.host.config.HostBuilder;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostTree;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Transform;

/** The game's hosts. Sending one of these plays it, and the host layer cleans up after it. */
@Subsystem
public final class Cues {
  /** The circle under the wizard's feet. */
  public final Play rune;

  final Play shot;
  final Play glow;
  final Play hit;
  final Play death;
  final Play pickUp;
  final Play bite;
  private final Play potion;
  private final Play scroll;

  /** Declares the assets and the trees in the catalog. */
  public Cues(HostCatalog catalog) {
    catalog
        .projectile(Picture.BOLT.name(), sprite(Picture.BOLT, new Bolt(false)))
        .loot(Picture.COIN.name(), sprite(Picture.COIN, Coin.class))
        .actor(Picture.RUNE.name())
        .actor(Picture.PUDDLE.name())
        .effect(Picture.GLOW.name())
        .batchedEffect(Picture.SPARK.name());
    for (Noise noise : Noise.values()) {
      catalog.sound(noise.name());
    }
    HostTree sparks = brief(catalog.host(Picture.SPARK.name()).quantity(10), 0.4f);

    rune = catalog.define("rune", catalog.host(Picture.RUNE.name()).interpolated().build());
    glow = catalog.define("glow", catalog.host(Picture.GLOW.name()).interpolated().build());
    shot =
        catalog.define(
            "shot", brief(catalog.host(Picture.BOLT.name()), 2, sound(catalog, Noise.ZAP)));
    hit = catalog.define("hit", sparks);
    death =
        catalog.define(
            "death",
            brief(
                catalog.host(Picture.PUDDLE.name()),
                15,
                brief(catalog.host(Picture.COIN.name()), 10),
                sound(catalog, Noise.POP)));
    pickUp = catalog.define("pick up", sound(catalog, Noise.CHIME));
    bite = catalog.define("bite", sound(catalog, Noise.OUCH, sparks));
    potion = defineDrop(catalog, Item.POTION);
    scroll = defineDrop(catalog, Item.SCROLL);
  }

  Play drop(Item item) {
    return switch (item) {
      case POTION -> potion;
      case SCROLL -> scroll;
    };
  }

  private static Play defineDrop(HostCatalog catalog, Item item) {
    String asset = item.picture.name();
    catalog.loot(asset, sprite(item.picture, new Loot(item)));
    // Beside the coin that the same slime leaves.
    return catalog.define(asset, brief(catalog.host(asset).relative(Transform.at(8, 0, 0)), 20));
  }

  private static Template sprite(Picture picture, Object role) {
    return Template.builder()
        .with(role)
        .with(Motion.NONE)
        .with(new Look(picture))
        .with(Sprite.class)
        .build();
  }

  private static HostTree sound(HostCatalog catalog, Noise noise, HostTree... children) {
    return brief(catalog.host(noise.name()), 0.5f, children);
  }

  /**
   * Returns a host that stays where it began and lasts its time, whatever becomes of its parent.
   */
  private static HostTree brief(HostBuilder host, float seconds, HostTree... children) {
    return HostTree.of(
        host.attached(false).lifeSpan(seconds).onParentGone(OnParentGone.DETACH).build(), children);
  }
}

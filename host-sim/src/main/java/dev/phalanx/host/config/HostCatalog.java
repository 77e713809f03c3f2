package dev.phalanx.host.config;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Lifecycle;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.host.space.Transform;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * A game's assets and named host trees. Fill it, then give it to the world's builder; from then on
 * it is fixed. Snapshots refer to its entries by name.
 */
@Subsystem
@Concurrent
@Transient
public final class HostCatalog implements Lifecycle {
  private record Asset(
      HostKind kind, Function<HostSettings, HostConfig> toConfig, Template template) {}

  private static final Template NOTHING = Template.builder().build();

  private final Map<String, Asset> assets = new HashMap<>();
  private final Map<String, HostTree> trees = new HashMap<>();
  private final float idleSeconds;
  private boolean isFixed;

  /** Starts a catalog whose pools keep an idle host or entity for this many seconds. */
  public HostCatalog(float idleSeconds) {
    if (!(idleSeconds >= 0)) {
      throw new IllegalArgumentException(
          "The pools' idle time is " + idleSeconds + ". Give zero or more seconds.");
    }
    this.idleSeconds = idleSeconds;
  }

  /** Declares an effect that is a backend object. */
  public HostCatalog effect(String asset) {
    return declare(asset, HostKind.FX, settings -> new FxConfig(settings, false), NOTHING);
  }

  /** Declares an effect that is drawn in render batches. */
  public HostCatalog batchedEffect(String asset) {
    return declare(asset, HostKind.FX, settings -> new FxConfig(settings, true), NOTHING);
  }

  /** Declares an actor. */
  public HostCatalog actor(String asset) {
    return declare(asset, HostKind.ACTOR, ActorConfig::new, NOTHING);
  }

  /** Declares a sound. */
  public HostCatalog sound(String asset) {
    return declare(asset, HostKind.SOUND, SoundConfig::new, NOTHING);
  }

  /** Declares a projectile. Reuse writes the template's values and defaults again. */
  public HostCatalog projectile(String asset, Template template) {
    return declare(asset, HostKind.PROJECTILE, ProjectileConfig::new, template);
  }

  /** Declares loot, which is reused as a projectile is. */
  public HostCatalog loot(String asset, Template template) {
    return declare(asset, HostKind.LOOT, LootConfig::new, template);
  }

  /** Declares a child agent. */
  public HostCatalog agent(String asset, Template template) {
    return declare(asset, HostKind.AGENT, AgentConfig::new, template);
  }

  /** Starts a config for a declared asset. */
  public HostBuilder host(String asset) {
    Asset known = find(assets, asset, "asset");
    return new HostBuilder(asset, known.kind(), known.toConfig());
  }

  /** Names a tree, and returns the signal that plays it. */
  public Play define(String name, HostTree tree) {
    checkAssets(tree);
    put(trees, name, tree, "host tree");
    return play(name);
  }

  /** Names a single host, and returns the signal that plays it. */
  public Play define(String name, HostConfig config) {
    return define(name, HostTree.of(config));
  }

  /** Returns the signal that plays a named tree. */
  public Play play(String name) {
    tree(name);
    return new Play(name, Transform.IDENTITY);
  }

  /** Throws unless a config's asset is declared here and {@link #host} could have made it. */
  public void check(HostConfig config) {
    String asset = config.settings().asset();
    HostConfig declared = find(assets, asset, "asset").toConfig().apply(config.settings());
    if (!declared.equals(config)) {
      throw new IllegalArgumentException(
          "\""
              + asset
              + "\" is declared as "
              + sortOf(declared)
              + ", but its config is for "
              + sortOf(config)
              + ". Make the config with this catalog's host(..).");
    }
    HostBuilder.checkInterpolation(config);
  }

  /** Returns a named tree. */
  public HostTree tree(String name) {
    return find(trees, name, "host tree");
  }

  /** Returns the parts of an asset's entities. */
  public Template template(String asset) {
    return find(assets, asset, "asset").template();
  }

  /** Returns how long pools keep what is idle. */
  public float idleSeconds() {
    return idleSeconds;
  }

  @Override
  public void start(World world) {
    isFixed = true;
  }

  private HostCatalog declare(
      String name, HostKind kind, Function<HostSettings, HostConfig> toConfig, Template template) {
    put(
        assets,
        name,
        new Asset(kind, toConfig, requireNonNull(template, "template is null")),
        "asset");
    return this;
  }

  private static String sortOf(HostConfig config) {
    return (config instanceof FxConfig fx && fx.batched() ? "batched " : "") + config.kind();
  }

  private void checkAssets(HostTree tree) {
    check(tree.config());
    tree.children().forEach(this::checkAssets);
  }

  private <T> void put(Map<String, T> entries, String name, T entry, String sort) {
    if (isFixed) {
      throw new IllegalStateException(
          "The "
              + sort
              + " \""
              + name
              + "\" comes too late: a world uses this catalog. Add it before build().");
    }
    if (entries.putIfAbsent(requireNonNull(name, "name is null"), entry) != null) {
      throw new IllegalArgumentException(
          "There is already an entry for the " + sort + " \"" + name + "\". Choose another name.");
    }
  }

  private static <T> T find(Map<String, T> entries, String name, String sort) {
    T entry = entries.get(name);
    if (entry == null) {
      throw new IllegalArgumentException(
          "Unknown "
              + sort
              + " \""
              + name
              + "\". Add it to the HostCatalog first, which has "
              + new TreeSet<>(entries.keySet())
              + ".");
    }
    return entry;
  }
}

package dev.phalanx.battle.scenario;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Lifecycle;
import dev.phalanx.OnParentGone;
import dev.phalanx.Template;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.Flight;
import dev.phalanx.battle.data.Health;
import dev.phalanx.battle.data.Quarry;
import dev.phalanx.battle.data.Reload;
import dev.phalanx.battle.data.Shift;
import dev.phalanx.battle.data.StateTimer;
import dev.phalanx.battle.data.Weapon;
import dev.phalanx.battle.scenario.Scenario.Regiment;
import dev.phalanx.battle.scenario.Scenario.Unit;
import dev.phalanx.host.config.Behaviour;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostTree;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.config.SpawnGate;
import dev.phalanx.host.space.MeshTilt;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Transform;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's templates and host trees. The assets of one army are named {@code picture/index}. It
 * never changes, so it saves only which scenario it is for.
 */
@Subsystem
@Concurrent
public final class Armoury implements Lifecycle {
  private static final float POOL_IDLE_SECONDS = 2;
  private static final Transform SADDLE = Transform.at(0, 0, 1);

  private final HostCatalog catalog = new HostCatalog(POOL_IDLE_SECONDS);
  private final Effects effects = Effects.declareIn(catalog);
  private final List<Kit> kits = new ArrayList<>();
  private final long fingerprint;

  /** What one army has. */
  private record Kit(
      Play banner,
      Play corpse,
      Map<Unit, Template> templates,
      Map<Unit, Play> crews,
      Map<Weapon, Play> shots) {}

  /** Declares all that a scenario needs. */
  public Armoury(Scenario scenario) {
    fingerprint = Fingerprint.of(scenario);
    for (Army army : scenario.armies()) {
      kits.add(
          new Kit(
              defineBanner(army),
              defineCorpse(army),
              new HashMap<>(),
              new HashMap<>(),
              new HashMap<>()));
      Stream.concat(scenario.line().stream(), scenario.support().stream())
          .map(Regiment::unit)
          .distinct()
          .forEach(unit -> defineUnit(army, unit));
    }
  }

  /** Returns the catalog, for the world's builder. */
  public HostCatalog catalog() {
    return catalog;
  }

  /** Returns the trees that both armies use. */
  public Effects effects() {
    return effects;
  }

  /** Returns the tree that shoots a weapon. */
  public Play shot(Army army, Weapon weapon) {
    return requireNonNull(kit(army).shots().get(weapon), "The scenario has no such weapon.");
  }

  /** Returns the tree for the place where an agent falls. */
  public Play corpse(Army army) {
    return kit(army).corpse();
  }

  @Override
  public void save(DataOutput out) throws IOException {
    out.writeLong(fingerprint);
  }

  @Override
  public void load(DataInput in) throws IOException {
    if (in.readLong() != fingerprint) {
      throw new IOException("It was saved with another scenario. Give the one that it began with.");
    }
  }

  Play banner(Army army) {
    return kit(army).banner();
  }

  Template template(Army army, Unit unit) {
    return requireNonNull(kit(army).templates().get(unit));
  }

  @Nullable Play crew(Army army, Unit unit) {
    return kit(army).crews().get(unit);
  }

  private Kit kit(Army army) {
    return kits.get(army.index());
  }

  private void defineUnit(Army army, Unit unit) {
    kit(army)
        .templates()
        .put(
            unit,
            agent(army, unit).with(new Health(unit.type().health())).with(Motion.NONE).build());
    if (unit.crew() != null) {
      String crew = unit.name() + ".crew/" + army.index();
      catalog.agent(
          crew,
          agent(army, unit.crew())
              .with(MeshTilt.NONE)
              .with(new Shift(army.index() * Shift.COUNT / 2))
              .build());
      kit(army)
          .crews()
          .put(unit, catalog.define(crew, catalog.host(crew).relative(SADDLE).build()));
    }
  }

  private Template.Builder agent(Army army, Unit unit) {
    Template.Builder agent =
        Template.builder()
            .with(army)
            .with(unit.type())
            .with(new Behaviour(BehaviourState.APPEARING))
            .with(StateTimer.class)
            .with(Quarry.class);
    Weapon weapon = unit.weapon();
    if (weapon == null) {
      return agent;
    }
    if (weapon.shoots()) {
      kit(army).shots().computeIfAbsent(weapon, absent -> defineShot(army, weapon, unit.name()));
    }
    return agent.with(weapon).with(Reload.class);
  }

  private Play defineShot(Army army, Weapon weapon, String shooter) {
    String asset = shooter + ".shot/" + army.index();
    catalog.projectile(
        asset,
        Template.builder().with(army).with(weapon).with(Flight.class).with(Motion.NONE).build());
    HostConfig missile = catalog.host(asset).onParentGone(OnParentGone.DETACH).build();
    if (weapon.blast() == 0) {
      return catalog.define(asset, missile);
    }
    return catalog.define(
        asset,
        HostTree.of(
            missile,
            HostTree.of(
                catalog.host("flash").relative(Transform.at(2, 0, 0)).lifeSpan(0.3f).build(),
                HostTree.of(catalog.host("thud").lifeSpan(0.3f).build()))));
  }

  private Play defineBanner(Army army) {
    String flag = "flag/" + army.index();
    catalog.actor(flag);
    return catalog.define(
        flag,
        HostTree.of(
            catalog.host("pole").interpolated().build(),
            HostTree.of(
                catalog.host(flag).relative(Transform.at(0, 0, 6)).interpolated().build(),
                HostTree.of(
                    catalog
                        .host("finial")
                        .relative(Transform.at(0, 0, 0.4f))
                        .interpolated()
                        .build()))));
  }

  private Play defineCorpse(Army army) {
    String corpse = "corpse/" + army.index();
    catalog.actor(corpse);
    return catalog.define(
        corpse,
        HostTree.of(
            catalog
                .host(corpse)
                .lifeSpan(20)
                .gate(null, new SpawnGate(10_000, 1, 100_000, 0.4f))
                .build(),
            HostTree.of(
                catalog
                    .host("cry")
                    .lifeSpan(0.5f)
                    .gate(BehaviourState.DYING, new SpawnGate(20, 1, 1000, 0.05f))
                    .build())));
  }
}

package dev.phalanx.benchmarks.suite;

import dev.phalanx.benchmarks.arrays.ArraysIterate;
import dev.phalanx.benchmarks.arrays.ArraysSnapshot;
import dev.phalanx.benchmarks.battle.BattleTrial;
import dev.phalanx.benchmarks.battle.ColdBattleTrial;
import dev.phalanx.benchmarks.battle.RollbackTrial;
import dev.phalanx.benchmarks.game.Game;
import dev.phalanx.benchmarks.game.ObjectFlock;
import dev.phalanx.benchmarks.game.ObjectHunters;
import dev.phalanx.benchmarks.hosts.HostsTrial;
import dev.phalanx.benchmarks.peers.AshleySprites;
import dev.phalanx.benchmarks.peers.PeerTrial;
import dev.phalanx.benchmarks.phalanx.changes.ChangesTrial;
import dev.phalanx.benchmarks.phalanx.chase.ChaseTrial;
import dev.phalanx.benchmarks.phalanx.compute.ComputeTrial;
import dev.phalanx.benchmarks.phalanx.flock.FlockTrial;
import dev.phalanx.benchmarks.phalanx.fragmented.FragmentedTrial;
import dev.phalanx.benchmarks.phalanx.fusion.FusionTrial;
import dev.phalanx.benchmarks.phalanx.hunters.HuntersTrial;
import dev.phalanx.benchmarks.phalanx.inline.InlineTrial;
import dev.phalanx.benchmarks.phalanx.iterate.IterateTrial;
import dev.phalanx.benchmarks.phalanx.lod.LodTrial;
import dev.phalanx.benchmarks.phalanx.many.Pollution;
import dev.phalanx.benchmarks.phalanx.many.SmallTickTrial;
import dev.phalanx.benchmarks.phalanx.particles.ParticlesTrial;
import dev.phalanx.benchmarks.phalanx.replace.ReplaceTrial;
import dev.phalanx.benchmarks.phalanx.sprites.SpritesTrial;
import dev.phalanx.benchmarks.phalanx.status.StatusTrials;
import dev.phalanx.benchmarks.phalanx.structure.AddRemoveTrials;
import dev.phalanx.benchmarks.phalanx.structure.SnapshotTrial;
import dev.phalanx.benchmarks.phalanx.structure.SpawnTrials;
import dev.phalanx.benchmarks.phalanx.tree.TreeTrial;
import dev.phalanx.benchmarks.phalanx.watched.WatchedTrial;
import dev.phalanx.benchmarks.plaza.ObjectPlaza;
import dev.phalanx.benchmarks.plaza.PlazaTrial;
import dev.phalanx.benchmarks.replication.ReplicationTrial;
import dev.phalanx.benchmarks.trial.Trial;
import java.util.Map;
import java.util.function.IntFunction;

/** A job that several sides do, each with the same result. */
public enum Workload {
  STATUS,
  CHANGES,
  TREE,
  CHASE,
  HUNTERS,
  REPLACE,
  SPRITES,
  FLOCK,
  PLAZA,
  BATTLE,
  BATTLE_COLD,
  ROLLBACK,
  HOSTS,
  LOD,
  REPLICATION,
  PARTICLES,
  ITERATE,
  FRAGMENTED,
  SPAWN_TEMPLATE,
  SPAWN_VALUES,
  ADD_REMOVE,
  CHECKED,
  CHECKED_SHUFFLED,
  TAG,
  FUSION,
  COMPUTE,
  SMALL_TICK,
  SNAPSHOT;

  /** Returns this workload as done by one side at one size. */
  public Case by(Side side, int entities) {
    return new Case(this, side, entities);
  }

  /** Returns each side's way to set this workload up, given the number of entities. */
  public Map<Side, IntFunction<Trial>> sides() {
    return switch (this) {
      case STATUS ->
          Rivals.inChangingGame(
              Game::status,
              Map.of(
                  Side.PHALANX, StatusTrials::moving, Side.PHALANX_SPARSE, StatusTrials::sparse));
      case CHANGES -> Rivals.inGame(Game::changes, Map.of(Side.PHALANX, ChangesTrial::new));
      case TREE ->
          Rivals.inGame(
              Game::tree,
              Map.of(Side.PHALANX, TreeTrial::everyNode, Side.PHALANX_STILL, TreeTrial::still));
      case CHASE -> Rivals.inGame(Game::chase, Map.of(Side.PHALANX, ChaseTrial::new));
      case HUNTERS -> Map.of(Side.PHALANX, HuntersTrial::new, Side.OBJECTS, ObjectHunters::new);
      case REPLACE -> Rivals.inChangingGame(Game::replace, Map.of(Side.PHALANX, ReplaceTrial::new));
      case SPRITES -> Map.of(Side.PHALANX, SpritesTrial::new, Side.ASHLEY, AshleySprites::new);
      case FLOCK -> Map.of(Side.PHALANX, FlockTrial::new, Side.OBJECTS, ObjectFlock::new);
      case ITERATE ->
          Rivals.inLoop(
              PeerTrial::iterate,
              Map.of(
                  Side.PHALANX,
                  IterateTrial::new,
                  Side.PHALANX_SCALAR,
                  IterateTrial::new,
                  Side.PHALANX_POLLUTED,
                  Workload::polluted,
                  Side.PHALANX_CHURNED,
                  IterateTrial::churned,
                  Side.PHALANX_WATCHED,
                  WatchedTrial::new,
                  Side.PHALANX_INLINE,
                  InlineTrial::new,
                  Side.ARRAYS,
                  ArraysIterate::whole,
                  Side.ARRAYS_CHUNKED,
                  ArraysIterate::chunked));
      case FRAGMENTED ->
          Rivals.inLoop(PeerTrial::fragmented, Map.of(Side.PHALANX, FragmentedTrial::new));
      case SPAWN_TEMPLATE ->
          Rivals.inChangingLoop(
              PeerTrial::spawnFromTemplate,
              Map.of(
                  Side.PHALANX,
                  SpawnTrials::fromTemplate,
                  Side.PHALANX_ARRAYS,
                  SpawnTrials::destroyedAsArray));
      case SPAWN_VALUES ->
          Rivals.inChangingLoop(
              PeerTrial::spawnWithValues, Map.of(Side.PHALANX, SpawnTrials::withValues));
      case ADD_REMOVE ->
          Rivals.inChangingLoop(
              PeerTrial::addRemove,
              Map.of(
                  Side.PHALANX_COMMANDS,
                  AddRemoveTrials::commands,
                  Side.PHALANX_ARRAYS,
                  AddRemoveTrials::arrays,
                  Side.PHALANX_BULK,
                  AddRemoveTrials::bulk));
      case CHECKED -> Rivals.inChangingLoop(PeerTrial::checked, checked(false));
      case CHECKED_SHUFFLED -> Rivals.inChangingLoop(PeerTrial::checkedShuffled, checked(true));
      case TAG ->
          Rivals.inChangingLoop(PeerTrial::tag, Map.of(Side.PHALANX, AddRemoveTrials::sparseTag));
      case PARTICLES ->
          Rivals.inChangingLoop(PeerTrial::particles, Map.of(Side.PHALANX, ParticlesTrial::new));
      case FUSION -> Map.of(Side.PHALANX, FusionTrial::new, Side.ARRAYS, ArraysIterate::tenPasses);
      case SNAPSHOT -> Map.of(Side.PHALANX, SnapshotTrial::new, Side.ARRAYS, ArraysSnapshot::new);
      case BATTLE_COLD -> Map.of(Side.PHALANX, ColdBattleTrial::new);
      case HOSTS ->
          Map.of(Side.PHALANX, HostsTrial::onTheLayer, Side.OBJECTS, HostsTrial::onPlainObjects);
      case ROLLBACK ->
          Map.of(
              Side.PHALANX,
              agents -> new RollbackTrial(agents, 1),
              Side.PHALANX_THREADS,
              agents -> new RollbackTrial(agents, 2));
      case BATTLE ->
          Map.of(
              Side.PHALANX,
              agents -> new BattleTrial(agents, 1),
              Side.PHALANX_THREADS,
              agents -> new BattleTrial(agents, 2));
      case LOD ->
          Map.of(
              Side.PHALANX,
              LodTrial::without,
              Side.PHALANX_LOD,
              entities -> LodTrial.reviewedEvery(4, entities));
      case REPLICATION ->
          Map.of(Side.PHALANX, ReplicationTrial::usual, Side.PHALANX_WIDE, ReplicationTrial::wide);
      case PLAZA ->
          Map.of(
              Side.PHALANX,
              entities -> new PlazaTrial(entities, 1),
              Side.OBJECTS,
              ObjectPlaza::new);
      case COMPUTE ->
          Map.of(
              Side.PHALANX, entities -> new ComputeTrial(entities, 1),
              Side.PHALANX_THREADS, entities -> new ComputeTrial(entities, 2));
      case SMALL_TICK ->
          Map.of(
              Side.PHALANX, SmallTickTrial::oneThread,
              Side.PHALANX_THREADS, SmallTickTrial::defaultThreads);
    };
  }

  private static Trial polluted(int entities) {
    Pollution.run(entities / 100);
    return new IterateTrial(entities);
  }

  private static Map<Side, IntFunction<Trial>> checked(boolean shuffled) {
    return Map.of(
        Side.PHALANX, entities -> AddRemoveTrials.checked(entities, shuffled),
        Side.PHALANX_SPARSE, entities -> AddRemoveTrials.checkedSparse(entities, shuffled));
  }
}

package dev.phalanx.benchmarks.suite;

import dev.phalanx.benchmarks.arrays.ArraysIterate;
import dev.phalanx.benchmarks.arrays.ArraysSnapshot;
import dev.phalanx.benchmarks.battle.BattleTrial;
import dev.phalanx.benchmarks.hosts.HostsTrial;
import dev.phalanx.benchmarks.peers.ArtemisPeer;
import dev.phalanx.benchmarks.peers.AshleyPeer;
import dev.phalanx.benchmarks.peers.DominionPeer;
import dev.phalanx.benchmarks.peers.FleksPeer;
import dev.phalanx.benchmarks.peers.Peer;
import dev.phalanx.benchmarks.peers.PeerTrial;
import dev.phalanx.benchmarks.phalanx.compute.ComputeTrial;
import dev.phalanx.benchmarks.phalanx.fragmented.FragmentedTrial;
import dev.phalanx.benchmarks.phalanx.fusion.FusionTrial;
import dev.phalanx.benchmarks.phalanx.iterate.IterateTrial;
import dev.phalanx.benchmarks.phalanx.lod.LodTrial;
import dev.phalanx.benchmarks.phalanx.lookup.RandomReadTrial;
import dev.phalanx.benchmarks.phalanx.many.Pollution;
import dev.phalanx.benchmarks.phalanx.many.SmallTickTrial;
import dev.phalanx.benchmarks.phalanx.particles.ParticlesTrial;
import dev.phalanx.benchmarks.phalanx.structure.AddRemoveTrials;
import dev.phalanx.benchmarks.phalanx.structure.SnapshotTrial;
import dev.phalanx.benchmarks.phalanx.structure.SpawnTrials;
import dev.phalanx.benchmarks.plaza.ObjectPlaza;
import dev.phalanx.benchmarks.plaza.PlazaTrial;
import dev.phalanx.benchmarks.replication.ReplicationTrial;
import dev.phalanx.benchmarks.trial.Trial;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;

/** A job that several sides do, each with the same result. */
public enum Workload {
  ITERATE,
  FRAGMENTED,
  RANDOM_READ,
  SPAWN_TEMPLATE,
  SPAWN_VALUES,
  ADD_REMOVE,
  ADD_REMOVE_SHUFFLED,
  PARTICLES,
  FUSION,
  COMPUTE,
  SMALL_TICK,
  SNAPSHOT,
  HOSTS,
  BATTLE,
  LOD,
  REPLICATION,
  PLAZA;

  /** Returns this workload as done by one side at one size. */
  public Case by(Side side, int entities) {
    return new Case(this, side, entities);
  }

  /**
   * Returns whether this takes seconds to reach its speed: a heap that is allocated from must first
   * grow to its size, and fifty short methods are slow to get compiled.
   */
  public boolean settlesSlowly() {
    return Set.of(
            ADD_REMOVE,
            ADD_REMOVE_SHUFFLED,
            PARTICLES,
            SMALL_TICK,
            HOSTS,
            LOD,
            REPLICATION,
            PLAZA,
            BATTLE)
        .contains(this);
  }

  /** Returns each side's way to set this workload up, given the number of entities. */
  public Map<Side, IntFunction<Trial>> sides() {
    return switch (this) {
      case ITERATE ->
          withPeers(
              PeerTrial::iterate,
              Map.of(
                  Side.PHALANX, IterateTrial::new,
                  Side.PHALANX_SCALAR, IterateTrial::new,
                  Side.PHALANX_POLLUTED, Workload::polluted,
                  Side.PHALANX_CHURNED, IterateTrial::churned,
                  Side.ARRAYS, ArraysIterate::whole,
                  Side.ARRAYS_SCALAR, ArraysIterate::whole,
                  Side.ARRAYS_CHUNKED, ArraysIterate::chunked));
      case FRAGMENTED ->
          withPeers(PeerTrial::fragmented, Map.of(Side.PHALANX, FragmentedTrial::new));
      case RANDOM_READ ->
          withPeers(PeerTrial::randomRead, Map.of(Side.PHALANX, RandomReadTrial::new));
      case SPAWN_TEMPLATE ->
          withPeers(PeerTrial::spawnFromTemplate, Map.of(Side.PHALANX, SpawnTrials::fromTemplate));
      case SPAWN_VALUES ->
          withPeers(PeerTrial::spawnWithValues, Map.of(Side.PHALANX, SpawnTrials::withValues));
      case ADD_REMOVE ->
          withPeers(
              PeerTrial::addRemove,
              Map.of(
                  Side.PHALANX,
                  AddRemoveTrials::direct,
                  Side.PHALANX_COMMANDS,
                  AddRemoveTrials::commands,
                  Side.PHALANX_BULK,
                  AddRemoveTrials::bulk,
                  Side.PHALANX_SPARSE,
                  AddRemoveTrials::sparseTag));
      case ADD_REMOVE_SHUFFLED ->
          withPeers(
              PeerTrial::addRemoveShuffled, Map.of(Side.PHALANX, AddRemoveTrials::directShuffled));
      case PARTICLES -> withPeers(PeerTrial::particles, Map.of(Side.PHALANX, ParticlesTrial::new));
      case FUSION -> Map.of(Side.PHALANX, FusionTrial::new, Side.ARRAYS, ArraysIterate::tenPasses);
      case SNAPSHOT ->
          Map.of(
              Side.PHALANX,
              SnapshotTrial::new,
              Side.ARRAYS,
              ArraysSnapshot::withBookkeeping,
              Side.ARRAYS_FIELDS,
              ArraysSnapshot::fieldsAlone);
      case HOSTS ->
          Map.of(Side.PHALANX, HostsTrial::onTheLayer, Side.OBJECTS, HostsTrial::onPlainObjects);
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
              entities -> LodTrial.reviewedEvery(4, entities),
              Side.PHALANX_LOD_REVIEWED,
              entities -> LodTrial.reviewedEvery(1, entities));
      case REPLICATION ->
          Map.of(Side.PHALANX, ReplicationTrial::usual, Side.PHALANX_WIDE, ReplicationTrial::wide);
      case PLAZA ->
          Map.of(
              Side.PHALANX,
              entities -> new PlazaTrial(entities, 1),
              Side.PHALANX_THREADS,
              entities -> new PlazaTrial(entities, 2),
              Side.OBJECTS_PEDESTRIANS,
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

  private static Map<Side, IntFunction<Trial>> withPeers(
      Function<Peer, Trial> trial, Map<Side, IntFunction<Trial>> others) {
    Map<Side, IntFunction<Trial>> sides = new EnumMap<>(others);
    sides.put(Side.ARTEMIS, entities -> trial.apply(new ArtemisPeer(entities)));
    sides.put(Side.DOMINION, entities -> trial.apply(new DominionPeer(entities)));
    sides.put(Side.ASHLEY, entities -> trial.apply(new AshleyPeer(entities)));
    sides.put(Side.FLEKS, entities -> trial.apply(new FleksPeer(entities)));
    return sides;
  }
}

package dev.phalanx.zones.cluster;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import dev.phalanx.zones.folder.Plan;
import dev.phalanx.zones.folder.RunFolder;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.StreamSupport;
import org.apache.pekko.actor.CoordinatedShutdown;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.actor.typed.DispatcherSelector;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.apache.pekko.cluster.MemberStatus;
import org.apache.pekko.cluster.sharding.typed.javadsl.ClusterSharding;
import org.apache.pekko.cluster.sharding.typed.javadsl.Entity;
import org.apache.pekko.cluster.sharding.typed.javadsl.EntityTypeKey;
import org.apache.pekko.cluster.typed.Cluster;
import org.apache.pekko.cluster.typed.ClusterSingleton;
import org.apache.pekko.cluster.typed.Join;
import org.apache.pekko.cluster.typed.SingletonActor;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** This process's member of the cluster. */
public final class Node implements AutoCloseable {
  static final Duration RETRY_INTERVAL = Duration.ofMillis(500);
  private static final EntityTypeKey<ToZone> ZONE = EntityTypeKey.create(ToZone.class, "zone");

  interface Work {
    void run() throws IOException;
  }

  final Plan plan;
  final RunFolder folder;
  private final boolean first;
  private final ActorSystem<Void> system;
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  /** Listens, and joins through one of the peers, each a {@code host:port}, if there are any. */
  public Node(Plan plan, RunFolder folder, String host, int port, List<String> peers) {
    this.plan = plan;
    this.folder = folder;
    first = peers.isEmpty();
    // Pekko joins only systems of one name, which keeps out a node that has another run's folder.
    String name = "zones-" + plan.id();
    Config addresses =
        ConfigFactory.parseMap(
            Map.of(
                "pekko.remote.artery.canonical.hostname", host,
                "pekko.remote.artery.canonical.port", port,
                "pekko.cluster.seed-nodes",
                    peers.stream().map(peer -> "pekko://" + name + "@" + peer).toList()));
    // Or Pekko's threads race to set up logging, and SLF4J complains.
    LoggerFactory.getILoggerFactory();
    system =
        ActorSystem.create(Behaviors.empty(), name, addresses.withFallback(ConfigFactory.load()));
  }

  /** Offers to run zones and the conductor. On this node, that waits for so many members. */
  public void start(int nodesToStart) {
    DispatcherSelector threads = DispatcherSelector.fromConfig("zones.dispatcher");
    ClusterSharding.get(system)
        .init(
            Entity.of(
                    ZONE, entity -> ZoneActor.create(this, Integer.parseInt(entity.getEntityId())))
                .withEntityProps(threads));
    ClusterSingleton.get(system)
        .init(
            SingletonActor.of(Conductor.create(this, nodesToStart), "conductor")
                .withProps(threads));
    if (first) {
      Cluster.get(system).manager().tell(Join.create(system.address()));
    }
  }

  public String address() {
    return system.address().getHost().orElseThrow()
        + ":"
        + system.address().getPort().orElseThrow();
  }

  /** Throws, with the reason, if this node can do no more for the run. */
  public void checkRunning() throws IOException {
    Throwable cause = failure.get();
    if (cause != null) {
      if (cause instanceof IOException io) {
        throw io;
      }
      throw new IllegalStateException("An actor failed", cause);
    }
    Optional<CoordinatedShutdown.Reason> reason =
        CoordinatedShutdown.get(system).getShutdownReason();
    if (reason.equals(Optional.of(CoordinatedShutdown.clusterJoinUnsuccessfulReason()))) {
      throw new IOException(
          "no node of the run in "
              + folder.path()
              + " answered. Give --join an address just as its node printed it, and that node's --folder. If no node is left, use --resume");
    }
    if (reason.equals(Optional.of(CoordinatedShutdown.clusterDowningReason()))) {
      throw new IOException(
          "this node is out of the cluster. Start it with --join, or with --resume if no other is left");
    }
  }

  /** Runs once all actors have stopped, also when the process is interrupted. */
  public void afterStop(Runnable action) {
    system.classicSystem().registerOnTermination(action);
  }

  void tellZone(int zone, ToZone message) {
    ClusterSharding.get(system).entityRefFor(ZONE, Integer.toString(zone)).tell(message);
  }

  long membersUp() {
    return StreamSupport.stream(Cluster.get(system).state().getMembers().spliterator(), false)
        .filter(member -> member.status().equals(MemberStatus.up()))
        .count();
  }

  /** A full disk or a damaged file ends the node. Restarting the actor would only meet it again. */
  <T> Behavior<T> orFail(Work work) {
    try {
      work.run();
      return Behaviors.same();
    } catch (IOException | RuntimeException e) {
      failure.compareAndSet(null, e);
      return Behaviors.stopped();
    }
  }

  @Override
  public void close() {
    system.terminate();
    system.getWhenTerminated().toCompletableFuture().join();
  }
}

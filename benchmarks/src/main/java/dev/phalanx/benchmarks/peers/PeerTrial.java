package dev.phalanx.benchmarks.peers;

import dev.phalanx.benchmarks.trial.Trial;
import java.util.function.LongSupplier;

/** A workload, put together from a peer's loops. */
public final class PeerTrial implements Trial {
  private final Peer peer;
  private final Runnable run;
  private final Runnable undo;
  private final LongSupplier digest;

  private PeerTrial(Peer peer, Runnable run, Runnable undo, LongSupplier digest) {
    this.peer = peer;
    this.run = run;
    this.undo = undo;
    this.digest = digest;
  }

  public static Trial iterate(Peer peer) {
    peer.spawnWithValues();
    return new PeerTrial(peer, peer.mover(), () -> {}, peer::digestBodies);
  }

  public static Trial fragmented(Peer peer) {
    return new PeerTrial(peer, peer.fragmented(), () -> {}, peer::digestHealth);
  }

  public static Trial spawnFromTemplate(Peer peer) {
    return new PeerTrial(peer, peer::spawnDefaults, peer::destroyEach, peer::digestBodies);
  }

  public static Trial spawnWithValues(Peer peer) {
    return new PeerTrial(peer, peer::spawnWithValues, peer::destroyEach, peer::digestBodies);
  }

  public static Trial addRemove(Peer peer) {
    return addRemove(peer, false);
  }

  private static Trial addRemove(Peer peer, boolean checked) {
    peer.spawnWithValues();
    return new PeerTrial(
        peer, () -> peer.addHealth(checked), () -> peer.removeHealth(checked), peer::digestBodies);
  }

  public static Trial checked(Peer peer) {
    return addRemove(peer, true);
  }

  public static Trial checkedShuffled(Peer peer) {
    Trial trial = checked(peer);
    peer.shuffle();
    return trial;
  }

  public static Trial tag(Peer peer) {
    peer.spawnWithValues();
    return new PeerTrial(peer, peer::addTag, peer::removeTag, peer::countTagged);
  }

  public static Trial particles(Peer peer) {
    return new PeerTrial(peer, peer.particles(), () -> {}, peer::digestBodies);
  }

  @Override
  public void run() {
    run.run();
  }

  @Override
  public void undo() {
    undo.run();
  }

  @Override
  public long digest() {
    return digest.getAsLong();
  }

  @Override
  public void close() {
    peer.close();
  }
}

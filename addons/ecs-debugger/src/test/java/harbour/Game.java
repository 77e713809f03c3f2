package harbour;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.debugger.Debugger;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A harbour with a debugger on a free port, and a thread that can run it. */
final class Game implements AutoCloseable {
  static final String MARKUP = "<img src=x onerror=\"document.title='run'\"><b>\\é\u2028</b>";
  static final long SERIAL = (1L << 53) + 1;

  final Sounding sounding = new Sounding();
  final World world = HarbourSchema.builder().threads(2).processor(sounding).build();
  final long flagship;
  final long dinghy;
  final Debugger debugger;
  private volatile boolean isStopped;
  private CompletableFuture<Void> running = CompletableFuture.completedFuture(null);

  Game(int boats, UnaryOperator<Debugger.Builder> choices) {
    flagship =
        world.spawn(
            new Position(-50, -50),
            new Papers(MARKUP, SERIAL, Rig.BRIG, Entities.NONE, 12, false, 'a'),
            new Fleet("<i>red</i>"),
            Velocity.class,
            Tide.class,
            Anchored.class);
    dinghy = world.spawn(new Position(50, 0), new Tow(2, 7.5f, flagship), ChildOf.parent(flagship));
    Template boat = Template.builder().with(Position.class).with(Velocity.class).build();
    long[] spawned = world.spawnMany(boat, boats);
    for (int i = 0; i < boats; i++) {
      world.set(spawned[i], new Position((float) (i % 37), (float) (i % 41)));
    }
    debugger = choices.apply(Debugger.builder(world).port(0)).start();
  }

  /** Repeats a step on another thread, until {@link #stop} or a failure. */
  void run(Consumer<World> step) {
    isStopped = false;
    running =
        CompletableFuture.runAsync(
            () -> {
              while (!isStopped) {
                step.accept(world);
                LockSupport.parkNanos(5_000_000);
              }
            },
            work -> new Thread(work, "game").start());
  }

  void run() {
    run(ticked -> ticked.tick(1));
  }

  /** Waits for the thread to end, and throws if a step failed. */
  void join() {
    running.join();
  }

  void stop() {
    isStopped = true;
    running.exceptionally(failure -> null).join();
  }

  @Override
  public void close() {
    debugger.close();
    stop();
    world.close();
  }
}

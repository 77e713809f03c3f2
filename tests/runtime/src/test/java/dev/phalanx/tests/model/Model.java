package dev.phalanx.tests.model;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.tests.model.Journal.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The colony with no chunks, batches or threads: what a world must be equal to. */
final class Model implements Effects {
  private record Letter(long addressee, boolean isBroadcast, Ping ping) {}

  private record Timer(double due, Letter letter) {}

  private final Expectations journal = new Expectations();
  final ModelStore store = new ModelStore(journal, this);
  private final Map<Topic, List<Letter>> inboxes = new EnumMap<>(Topic.class);
  private final Map<Long, Timer> timers = new LinkedHashMap<>();
  private final IdentityHashMap<Purse, Integer> coins = new IdentityHashMap<>();
  private final Dynasty dynasty = new Dynasty();
  private final Annals annals = new Annals();
  private long tick;
  private int generation;
  private long lastHead = -1;

  Model() {
    Stream.of(Topic.HEARD_EARLY, Topic.HEARD_LATE, Topic.HEARD_BY_HAND, Topic.HEARD_OUTSIDE)
        .forEach(receiver -> inboxes.put(receiver, new ArrayList<>()));
  }

  /** Takes a step that the world has taken, and throws unless both did and hold the same. */
  void follow(Consumer<Model> step, Map<Topic, List<Object>> happened, World world) {
    journal.begin(happened);
    step.accept(this);
    journal.end();
    assertWithMessage("entities").that(world.count()).isEqualTo(store.entities.size());
    assertWithMessage("dropped commands").that(world.droppedCommands()).isEqualTo(store.dropped);
    store.entities.values().forEach(entity -> entity.compareWith(world, coins));
  }

  void advance() {
    tick++;
    timers.values().stream()
        .filter(this::isDue)
        .sorted(Comparator.comparingDouble(Timer::due))
        .forEach(timer -> post(timer.letter()));
    timers.values().removeIf(this::isDue);
  }

  void tick() {
    advance();
    List<ModelEntity> rows =
        store.inRowOrder(Selection.EVERYONE).stream().map(store.entities::get).toList();
    hearAll(Topic.HEARD_EARLY);
    for (ModelEntity entity : rows) {
      if (!entity.has(Asleep.class)) {
        entity.put(Rules.act(entity.handle, entity.get(Core.class), tick, this));
      }
    }
    for (Letter letter : empty(Topic.HEARD_LATE)) {
      if (letter.isBroadcast()) {
        rows.forEach(entity -> hearLate(entity, letter.ping()));
      } else if (store.entities.containsKey(letter.addressee())) {
        hearLate(store.entities.get(letter.addressee()), letter.ping());
      }
    }
    endPhase();
    lastHead = Rules.breed(generation++, lastHead, this);
    journal.expect(Topic.DYNASTY, Rules.succeed(dynasty, annals, generation, lastHead));
    endPhase();
    climb();
    count();
    endPhase();
  }

  void runByHand() {
    for (Letter letter : hearAll(Topic.HEARD_BY_HAND)) {
      record(new Change.Remove(letter.addressee(), Asleep.class));
    }
    endPhase();
  }

  @Override
  public void record(Change change) {
    store.record(change);
  }

  @Override
  public long reserve() {
    return store.reserve();
  }

  @Override
  public void send(long entity, Ping ping) {
    post(new Letter(entity, false, ping));
  }

  @Override
  public void broadcast(Ping ping) {
    post(new Letter(Entities.NONE, true, ping));
  }

  @Override
  public long sendAfter(long entity, Ping ping, double seconds) {
    long ticket = journal.fresh(Topic.TICKETS);
    timers.put(ticket, new Timer(tick * Rules.DELTA + seconds, new Letter(entity, false, ping)));
    return ticket;
  }

  @Override
  public void cancel(long ticket) {
    timers.remove(ticket);
  }

  private void hearLate(ModelEntity entity, Ping ping) {
    if (entity.has(Marked.class) && !entity.has(Lit.class)) {
      journal.expect(Topic.HEARD_LATE, entity.handle, ping);
      Core core = entity.get(Core.class);
      entity.put(new Core(core.value() * 31 + ping.value(), core.friend(), core.ticket()));
    }
  }

  private void climb() {
    for (ModelEntity entity : store.entities.values()) {
      if (entity.has(Height.class)) {
        int steps = 0;
        ModelEntity top = entity;
        for (; top.parent != null && top.parent.has(Height.class); top = top.parent) {
          steps++;
        }
        entity.put(new Height(top.get(Core.class).value() + steps));
      }
    }
  }

  private void count() {
    int counted = 0;
    for (ModelEntity entity : store.entities.values()) {
      if (entity.has(Label.class) && entity.has(LabelLength.class)) {
        entity.put(new LabelLength(Rules.lengthOf(entity.get(Label.class))));
      }
      if (entity.has(Purse.class)) {
        coins.merge(entity.get(Purse.class), 1, Integer::sum);
      }
      if (entity.has(Census.class)
          && entity.has(Team.class)
          && entity.get(Team.class).number() % 2 == 0) {
        counted++;
      }
    }
    journal.expect(Topic.CENSUS, counted);
  }

  private void endPhase() {
    hearAll(Topic.HEARD_OUTSIDE);
    store.flush();
  }

  private List<Letter> hearAll(Topic receiver) {
    List<Letter> letters = empty(receiver);
    letters.forEach(letter -> journal.expect(receiver, letter.addressee(), letter.ping()));
    return letters;
  }

  private List<Letter> empty(Topic receiver) {
    return inboxes.put(receiver, new ArrayList<>());
  }

  private void post(Letter letter) {
    inboxes.values().forEach(inbox -> inbox.add(letter));
  }

  private boolean isDue(Timer timer) {
    return timer.due() <= tick * Rules.DELTA;
  }
}

package shipped;

import dev.phalanx.*;
import dev.phalanx.annotations.*;
import dev.phalanx.gameplay.config.*;
import dev.phalanx.gameplay.replication.*;
import dev.phalanx.host.*;
import dev.phalanx.host.backend.*;
import dev.phalanx.host.config.*;
import dev.phalanx.host.space.*;
import dev.phalanx.inspect.*;
import java.io.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;
import java.util.*;

/**
 * A game that prints all that must not depend on how it was built. It saves to the file in its
 * first argument, and then goes on from the one in its second.
 */
public final class Main {
  private static final String CONFIG =
      """
      version: 1
      entities:
        wolf:
          traits:
            mobile: {gait: trot}
            armed: {}
          fragments:
            Body: {at: {x: 1, y: 2}, mood: angry}
            Main.Health: {points: 7}
            Herd: {name: north}
          tags: [Wild]
      """;

  @Fragment
  record Health(int points) {}

  public static void main(String[] arguments) throws IOException {
    // Before anything has loaded the schema.
    Bag bag = new Bag();
    bag.items.add(new Item(3, 1, new ArrayList<>(List.of("sharp")), new ArrayList<>()));
    Template pedlar = Template.builder().with(bag).with(new Route(new int[] {4, 5})).build();
    bag.items.get(0).marks().clear();
    bag.coins = 99;

    HostCatalog catalog = new HostCatalog(2).effect("flash");
    Play fire = catalog.define("fire", catalog.host("flash").lifeSpan(9).build());
    HostLoop loop = new HostLoop(new Engine(), 0.25f);
    try (World world = build(catalog, loop)) {
      ConfigLoader loader = loader(world);
      world.spawnMany(load(loader, CONFIG).template("wolf"), 3);
      long[] pedlars = world.spawnMany(pedlar, 2);
      world.get(pedlars[0], Bag.class).items.get(0).marks().add("bent");
      world.get(pedlars[0], Route.class).stops()[0] = 0;
      for (long each : pedlars) {
        Bag own = world.get(each, Bag.class);
        Item item = own.items.get(0);
        int stop = world.get(each, Route.class).stops()[0];
        print("pedlar", own.coins, item.weight(), item.count(), item.marks(), item.gems(), stop);
      }
      Cart cart = new Cart();
      cart.heading.y = 3;
      cart.loads.put(Mood.ANGRY, List.of(new Point(1, 2)));
      cart.moods.add(Mood.CALM);
      world.spawn(cart);
      long tank = world.spawn(Transform.IDENTITY);
      PlacedQuery.Near near = PlacedQuery.near(world);
      near.nearest(9, 0, 2, 1);
      print("across the seam", near.next() ? near.dx() : "nothing");
      world.signals(Play.class).send(tank, fire);
      loop.frame(0.25f);
      loop.frame(0.25f);
      world.signals(Howl.class).sendAfter(tank, new Howl(Mood.ANGRY), 0.5f);
      print("saved", world.hash());
      world.snapshot().writeTo(Paths.get(arguments[0]));

      describe(world.inspect());
      print("json schema", loader.jsonSchema().hashCode());
      refuse(() -> load(loader, CONFIG.replace("angry", "sad")));
      refuse(() -> load(loader, CONFIG.replace("Herd: {name", "Route: {stops")));
      refuse(() -> world.get(tank, Health.class));
      refuse(() -> world.get(tank, Weather.class));
      refuse(() -> Template.builder().with(new Health(1)).trait(new Needy()).build());
      replicate(world, catalog, tank);
    }

    HostLoop resumed = new HostLoop(new Engine(), 0.25f);
    try (World world = build(catalog, resumed)) {
      world.restore(Snapshot.readFrom(Paths.get(arguments[1])));
      print("restored", world.hash());
      for (int step = 0; step < 4; step++) {
        resumed.frame(0.25f);
      }
      Weather weather = world.subsystem(Weather.class);
      print("went on", world.hash(), weather.mood, weather.wind.x(), world.subsystem(Dice.class).roll());
      Cart cart = CartsQuery.of(world).single().cart().get();
      print("cart", cart.heading.x, cart.heading.y, cart.loads.get(Mood.ANGRY).get(0).y(), cart.moods);
    }
  }

  private static World build(HostCatalog catalog, HostLoop loop) {
    return GameSchema.builder()
        .threads(2)
        .wrap(Placed.class, 10, 10)
        .subsystem(HostCatalog.class, catalog)
        .subsystem(HostLoop.class, loop)
        .subsystem(Dice.class, new CountingDice())
        .subsystem(Speaker.class, new Muted())
        .codec(Bag.class, "items", new ItemsCodec())
        .build();
  }

  private static ConfigLoader loader(World world) {
    Setting<Gait> gait = Setting.ofEnum("gait", Gait.values());
    return ConfigLoader.builder()
        .types(world.inspect())
        .trait(Form.of("mobile", settings -> new Mobile(settings.get(gait)), gait))
        .trait(Form.of("armed", settings -> new Armed(Gait.WALK)))
        .build();
  }

  private static EntityConfigs load(ConfigLoader loader, String yaml) {
    return loader.load("wolves.yaml", new ByteArrayInputStream(yaml.getBytes(StandardCharsets.UTF_8)));
  }

  private static void describe(Inspector inspector) {
    for (TypeInfo type : inspector.types()) {
      for (FieldInfo field : type.fields()) {
        print(type.name(), type.kind(), field.name(), field.typeName(), field.constants());
      }
    }
    for (GraphInfo graph : inspector.graphs()) {
      graph.processors().forEach(each -> print(graph.name(), inspector.nameOf(each.javaType())));
    }
    print(inspector.report());
  }

  private static void replicate(World world, HostCatalog catalog, long viewer) {
    List<Class<?>> types = List.of(Body.class, Health.class, Wild.class);
    Queue<Byte> up = new ArrayDeque<>();
    Queue<Byte> down = new ArrayDeque<>();
    world.add(viewer, new Body(new Point(0, 0), Mood.CALM));
    try (World mirror = build(catalog, new HostLoop(new Engine(), 0.25f));
        ReplicationServer server =
            ReplicationServer.builder(world, types)
                .position(Body.class, "at.x", "at.y")
                .band(50, 1)
                .build();
        ReplicationClient client =
            ReplicationClient.builder(mirror, types).connect(new Pipe(down, up))) {
      client.update();
      print("hello", up.size(), new ArrayList<>(up).hashCode());
      server.accept(new Pipe(up, down));
      for (int update = 0; update < 4; update++) {
        server.update();
        server.clients().forEach(joined -> joined.setViewer(viewer));
        client.update();
      }
      print("replicated wolves", mirror.count(Body.class, Wild.class));
    }
  }

  private static void refuse(Runnable mistake) {
    try {
      mistake.run();
      print("accepted");
    } catch (RuntimeException e) {
      // A trait is not declared, so it has only the name that the shrinker gave it.
      print("refused", e.getMessage().replaceAll("\\S+ requires", "A trait requires"));
    }
  }

  static void print(Object... words) {
    System.out.println(Arrays.asList(words));
  }
}

@Schema(include = Hosts.class)
interface Game {}

enum Mood {
  CALM,
  ANGRY {
    @Override
    float pace() {
      return 2;
    }
  };

  float pace() {
    return 1;
  }
}

enum Gait {
  WALK,
  TROT
}

record Point(float x, float y) {}

/** Its components are not in alphabetical order, as Android's fields are. */
record Item(int weight, int count, List<String> marks, List<String> gems) {}

@Fragment
record Body(Point at, Mood mood) {}

@Fragment
record Speed(float value) {}

@Fragment
record Teeth(int count) {}

@Fragment
record Route(@Transient int[] stops) {}

@Fragment
class Bag {
  List<Item> items = new ArrayList<>();
  int coins = 5;
}

final class Arrow {
  float x;
  float y;
}

@Fragment
class Cart {
  @Inline final Arrow heading = new Arrow();
  final Map<Mood, List<Point>> loads = new LinkedHashMap<>();
  Set<Mood> moods = new LinkedHashSet<>();
}

@Query
interface Carts {
  CartView cart();
}

@Group(every = 0.75f)
interface Trade {}

/** The save falls inside its first interval. */
@Processor(group = Trade.class)
class Hauling {
  @ForEach
  void haul(CartRef cart, Tick tick) {
    cart.setHeadingX(cart.headingX() + tick.delta());
  }
}

@Query
@Spatial(value = Transform.class, cell = 4)
interface Placed {}

@SharedFragment
record Herd(String name) {}

@Tag
interface Wild {}

@Signal
record Howl(Mood mood) {}

@Signal
record Yawn(int length) {}

/** Shaped like {@link Armed}, which tempts a shrinker to merge the two. */
final class Mobile implements Trait {
  private final Gait gait;

  Mobile(Gait gait) {
    this.gait = gait;
  }

  @Override
  public void build(Parts parts) {
    parts.add(new Speed(1 + gait.ordinal()));
  }
}

final class Armed implements Trait {
  private final Gait gait;

  Armed(Gait gait) {
    this.gait = gait;
  }

  @Override
  public void build(Parts parts) {
    parts.add(new Teeth(42 + gait.ordinal()));
  }
}

record Needy() implements Trait {
  @Override
  public void build(Parts parts) {
    parts.require(Speed.class);
  }
}

@Subsystem
class Weather {
  Mood mood = Mood.CALM;
  Point wind = new Point(0, 0);
}

@Subsystem
interface Dice {
  int roll();
}

final class CountingDice implements Dice, Lifecycle {
  private int rolls;

  @Override
  public int roll() {
    return ++rolls;
  }

  @Override
  public void save(DataOutput out) throws IOException {
    out.writeInt(rolls);
  }

  @Override
  public void load(DataInput in) throws IOException {
    rolls = in.readInt();
  }
}

@Subsystem
interface Speaker {}

@Transient
final class Muted implements Speaker {}

@Processor(group = Stages.Move.class, modes = {Mode.STANDALONE, Mode.SERVER})
class Roaming {
  @ForEach(parallel = true, all = Wild.class)
  void roam(BodyRef body, SpeedView speed, Tick tick) {
    body.setAtX(body.atX() + speed.value() * body.mood().pace() * tick.delta());
  }
}

@Processor(group = Stages.Move.class)
class Listening {
  int heard;

  @OnSignal
  void on(Howl howl, @Write Weather weather) {
    weather.mood = howl.mood();
  }

  @OnSignal
  void on(Yawn yawn) {
    heard += yawn.length();
  }

  /** Its yawn waits in the overload's inbox, whose saved name has the signal's in it. */
  @Execute
  void blow(@Write Weather weather, @Write Dice dice, Signals<Yawn> yawns) {
    weather.wind = new Point(weather.wind.x() + 1, heard);
    yawns.send(Entities.NONE, new Yawn(dice.roll()));
  }
}

final class ItemsCodec implements Codec<List<Item>> {
  @Override
  public void write(List<Item> items, DataOutput out) throws IOException {
    out.writeInt(items.size());
    for (Item item : items) {
      out.writeInt(item.weight());
      out.writeInt(item.count());
      out.writeUTF(String.join(",", item.marks()));
    }
  }

  @Override
  public List<Item> read(DataInput in) throws IOException {
    List<Item> items = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      items.add(new Item(in.readInt(), in.readInt(), List.of(in.readUTF().split(",")), List.of()));
    }
    return items;
  }
}

final class Engine implements HostBackend {
  @Override
  public void spawn(BackendObject object, Pose at) {
    Main.print("spawned", object.asset());
  }

  @Override
  public void transform(long id, Pose to) {}

  @Override
  public void despawn(BackendObject object) {}
}

record Pipe(Queue<Byte> in, Queue<Byte> out) implements Link {
  @Override
  public int read(ByteBuffer into) {
    int count = Math.min(into.remaining(), in.size());
    for (int i = 0; i < count; i++) {
      into.put(in.remove());
    }
    return count;
  }

  @Override
  public boolean isWritable() {
    return true;
  }

  @Override
  public void write(ByteBuffer bytes) {
    while (bytes.hasRemaining()) {
      out.add(bytes.get());
    }
  }

  @Override
  public void close() {}
}

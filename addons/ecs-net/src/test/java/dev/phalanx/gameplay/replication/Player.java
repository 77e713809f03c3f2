package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongPredicate;
import java.util.function.UnaryOperator;

/** A client with a world of its own, which holds the callbacks to add, modify*, remove. */
final class Player implements ClientListener {
  final World world;
  final List<String> events = new ArrayList<>();
  final Set<Long> replicas = new LinkedHashSet<>();
  final ReplicationClient client;
  Runnable onEvent = () -> {};

  private final Set<Long> ever = new HashSet<>();

  Player(Link link) {
    this(link, Game.REPLICATED, "");
  }

  Player(Link link, List<Class<?>> types, String token) {
    this(link, types, token, Mode.CLIENT);
  }

  Player(Link link, List<Class<?>> types, String token, Mode mode) {
    this(link, types, mode, builder -> builder.token(token.getBytes(UTF_8)).clock(() -> 0));
  }

  Player(
      Link link,
      List<Class<?>> types,
      Mode mode,
      UnaryOperator<ReplicationClient.Builder> settings) {
    world = Game.world(mode);
    client = settings.apply(ReplicationClient.builder(world, types).listener(this)).connect(link);
  }

  @Override
  public void added(long entity) {
    assertWithMessage("added once").that(ever.add(entity)).isTrue();
    replicas.add(entity);
    note("add");
  }

  @Override
  public void modified(long entity, Set<Class<?>> types) {
    assertThat(replicas).contains(entity);
    assertThat(types).isNotEmpty();
    note("modify " + types.stream().map(Class::getSimpleName).toList());
  }

  @Override
  public void removed(long entity) {
    assertWithMessage("removed once, after its add").that(replicas.remove(entity)).isTrue();
    note("remove");
  }

  @Override
  public void disconnected(String reason) {
    assertThat(replicas).isEmpty();
    note("disconnect");
  }

  /** Returns the events since the last call. */
  List<String> news() {
    List<String> news = List.copyOf(events);
    events.clear();
    return news;
  }

  List<String> diary() {
    return world.subsystem(Game.Diary.class).lines;
  }

  long replica(int serial) {
    return replicas.stream()
        .filter(entity -> world.has(entity, Game.Serial.class) && serial(world, entity) == serial)
        .findAny()
        .orElse(Entities.NONE);
  }

  /** Returns the replicas as {@link #describe} does. */
  Map<Integer, List<Object>> state() {
    return describe(world, replicas);
  }

  /** Returns some entities' replicated parts by serial. A target outside them counts as none. */
  static Map<Integer, List<Object>> describe(World world, Collection<Long> entities) {
    return describe(world, entities, entity -> true);
  }

  static Map<Integer, List<Object>> describe(
      World world, Collection<Long> entities, LongPredicate isOwned) {
    Map<Integer, List<Object>> state = new TreeMap<>();
    for (long entity : entities) {
      List<Object> parts = new ArrayList<>();
      for (Class<?> type : Game.REPLICATED) {
        if (type == ChildOf.class) {
          long parent = world.parent(entity);
          parts.add(entities.contains(parent) ? serial(world, parent) : "root");
          continue;
        } else if (world.inspect().type(type).kind() == TypeInfo.Kind.SIGNAL
            || !world.has(entity, type)
            || (type == Game.Vault.class && !isOwned.test(entity))) {
          continue;
        }
        Map<String, Object> values = new HashMap<>(world.inspect().valuesOf(entity, type));
        for (FieldInfo field : world.inspect().type(type).fields()) {
          values.put(field.name(), plain(world, entities, field, values.get(field.name())));
        }
        parts.add(List.of(type.getSimpleName(), values));
      }
      assertWithMessage("one replica of each")
          .that(state.put(serial(world, entity), parts))
          .isNull();
    }
    return state;
  }

  private static Object plain(World world, Collection<Long> known, FieldInfo field, Object value) {
    if (value == null || field.form() == FieldInfo.Form.SINGLE) {
      if (field.isEntity() && value instanceof Long target) {
        return known.contains(target) ? serial(world, target) : "none";
      }
      return value;
    }
    List<Object> items = new ArrayList<>();
    for (Object item : field.split(value)) {
      items.add(plain(world, known, field.parts().get(items.size() % field.parts().size()), item));
    }
    return items;
  }

  static int serial(World world, long entity) {
    return world.get(entity, Game.Serial.class).number();
  }

  private void note(String event) {
    events.add(event);
    onEvent.run();
  }
}

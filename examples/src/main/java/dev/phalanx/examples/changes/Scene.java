package dev.phalanx.examples.changes;

import static java.util.Objects.requireNonNull;

import dev.phalanx.annotations.Subsystem;
import java.util.HashMap;
import java.util.Map;

/** The sprite that stands for each entity. */
@Subsystem(presentation = true)
class Scene {
  private final Map<Long, Sprite> sprites = new HashMap<>();

  void add(long entity, String image) {
    sprites.put(entity, new Sprite(image));
  }

  void move(long entity, int x) {
    requireNonNull(sprites.get(entity)).moveTo(x);
  }

  void remove(long entity) {
    requireNonNull(sprites.remove(entity)).dispose();
  }
}

package dev.phalanx.gameplay.config;

import dev.phalanx.Template;
import dev.phalanx.Trait;
import dev.phalanx.World;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Tag;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The game whose configs the tests read. */
final class Zoo {
  enum Gait {
    WALK,
    @Renamed(from = "SPRINT")
    RUN,
    NO
  }

  record Point(float x, @Renamed(from = "up") float y) {}

  @Fragment
  record Body(@Renamed(from = "place") Point at, Gait gait) {}

  @Fragment
  @Renamed(from = "Pace")
  record Motion(float speed, float drag) {}

  @Fragment
  record Label(String text, int legs, boolean tame) {}

  @Fragment
  record Odds(
      byte small, long big, double fine, char letter, @EntityId long friend, List<Object> items) {}

  @Fragment
  static class Stomach {
    int room = 7;
    int food = 2;
  }

  @SharedFragment
  record Herd(int size) {
    Herd {
      if (size < 0) {
        throw new IllegalArgumentException("a herd cannot be negative");
      }
    }
  }

  @SharedFragment
  static class Trough {
    int water = 5;
  }

  @ChunkFragment
  static class Pen {
    int visits;
  }

  @Tag
  interface Wild {}

  static final class North {
    @Tag
    interface Side {}
  }

  static final class South {
    @Tag
    interface Side {}
  }

  @Schema
  interface Game {}

  record Mobile(float speed, float drag) implements Trait {
    @Override
    public void build(Parts parts) {
      parts.add(new Motion(speed, drag)).add(Body.class);
    }
  }

  record Hunter() implements Trait {
    @Override
    public void build(Parts parts) {
      parts.add(Wild.class).require(Mobile.class);
    }

    @Override
    public void validate(Template template) {
      if (template.get(Motion.class).speed() < 5) {
        throw new IllegalArgumentException("a hunter is too slow");
      }
    }
  }

  record Wave(String of, int count) {}

  private static final Setting<Float> SPEED = Setting.ofFloat("speed", 0, 100);
  private static final Setting<Float> DRAG = Setting.ofFloat("drag", 0, 1).orElse(0f);
  private static final Setting<String> OF = Setting.ofConfig("of");
  private static final Setting<Integer> COUNT = Setting.ofInt("count", 1, 99).orElse(1);

  static final Form<Wave> WAVES =
      Form.of("waves", s -> new Wave(s.get(OF), s.get(COUNT)), OF, COUNT);
  static final ConfigLoader LOADER = loader();

  private Zoo() {}

  static World world() {
    return Zoo_GameSchema.builder().threads(1).build();
  }

  static EntityConfigs load(String name, byte[] bytes) {
    return LOADER.load(name, new ByteArrayInputStream(bytes));
  }

  static EntityConfigs load(String name, String text) {
    return load(name, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Returns a YAML file whose configs start on line 3. */
  static String file(String configs) {
    return "version: 1\nentities:\n" + configs.indent(2);
  }

  static String resource(String name) throws IOException {
    try (InputStream in = Zoo.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
    }
  }

  private static ConfigLoader loader() {
    try (World world = world()) {
      return ConfigLoader.builder()
          .types(world.inspect())
          .trait(Form.of("mobile", s -> new Mobile(s.get(SPEED), s.get(DRAG)), SPEED, DRAG))
          .trait(Form.of("hunter", s -> new Hunter()))
          .list(WAVES)
          .build();
    }
  }
}

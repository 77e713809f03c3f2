package dev.phalanx.gameplay.camp;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Group;
import dev.phalanx.annotations.Inline;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.gameplay.config.ConfigException;
import dev.phalanx.gameplay.config.ConfigLoader;
import dev.phalanx.gameplay.config.EntityConfigs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A game with collections, vectors and processors to switch, and a loader for it. */
final class Camp implements AutoCloseable {
  enum Slot {
    HEAD,
    HAND
  }

  static final class Vector {
    float x;
    float y = 1;
  }

  record Item(String name, int count, List<String> runes) {
    Item {
      if (count < 0) {
        throw new IllegalArgumentException("a count cannot be negative");
      }
    }
  }

  @Fragment
  static class Body {
    @Inline final Vector at = new Vector();
  }

  @Fragment
  static class Bag {
    final List<Item> items = new ArrayList<>();
    int[] dice = {6};
    float[][] grid;
    Set<Slot> free;
    Set<Item> wanted;
    Map<Slot, Item> worn;
    Map<Integer, String> notes;
    TreeSet<String> words;
    ArrayDeque<String> orders;
    @EntityId long[] friends;
  }

  @Fragment
  record Route(List<Integer> stops) {}

  @SharedFragment
  static class Store {
    List<String> goods = new ArrayList<>();
  }

  @Fragment
  record Name(String text) {}

  @Fragment
  record Age(int ticks) {}

  @Fragment
  record Soak(int drops) {}

  @Group
  interface Weather {}

  @Processor
  static class Ageing {
    @ForEach
    void age(Camp_AgeRef age) {
      age.setTicks(age.ticks() + 1);
    }
  }

  @Processor(group = Weather.class)
  static class Rain {
    @ForEach
    void fall(Camp_SoakRef soak) {
      soak.setDrops(soak.drops() + 1);
    }
  }

  @Schema
  interface Game {}

  final World world = Camp_GameSchema.builder().threads(1).build();
  final ConfigLoader loader =
      ConfigLoader.builder()
          .types(world.inspect())
          .processors(world.inspect(), world::setEnabled)
          .build();

  /** Returns a file whose configs start on line 3. */
  static String file(String configs) {
    return "version: 1\nentities:\n" + configs.indent(2);
  }

  static ByteArrayInputStream stream(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  EntityConfigs load(String text) {
    return loader.load("camp.yaml", stream(text));
  }

  void assertRefused(String text, int line, String words) {
    String message = assertThrows(ConfigException.class, () -> load(text)).getMessage();
    assertThat(message).startsWith("camp.yaml:" + line + ": ");
    assertThat(message).contains(words);
  }

  Set<ValidationMessage> schemaFaults(String text) throws IOException {
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
        .getSchema(loader.jsonSchema())
        .validate(new YAMLMapper().readTree(text));
  }

  @Override
  public void close() {
    world.close();
  }
}

package dev.phalanx.gameplay.camp;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.camp.Camp.file;

import dev.phalanx.World;
import dev.phalanx.gameplay.camp.Camp.Name;
import dev.phalanx.gameplay.config.EntityConfigs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChildrenConfigTest {
  private final Camp camp = new Camp();
  private final World world = camp.world;

  @AfterEach
  void close() {
    camp.close();
  }

  private static final String CARTS =
      file(
          """
          cart:
            fragments: {Name: {text: cart}}
            children:
              - wheel
              - wheel
              - fragments: {Name: {text: seat}}
                children: [{parent: wheel, fragments: {Name: {text: spare}}}]
          wheel:
            fragments: {Name: {text: wheel}}
          wagon:
            parent: cart
            children: [wheel]
          sledge:
            parent: cart
            remove: [wheel]
          """);

  private String tree(long entity) {
    List<String> below = Arrays.stream(world.children(entity)).mapToObj(this::tree).toList();
    return world.get(entity, Name.class).text() + (below.isEmpty() ? "" : below);
  }

  @Test
  void childrenAreNamedOrInlineAndInheritedOrRemoved() throws IOException {
    EntityConfigs configs = camp.load(CARTS);
    assertThat(configs.names()).containsExactly("cart", "wheel", "wagon", "sledge");
    assertThat(tree(world.spawn(configs.template("cart"))))
        .isEqualTo("cart[wheel, wheel, seat[spare]]");
    assertThat(tree(world.spawn(configs.template("wagon"))))
        .isEqualTo("cart[wheel, wheel, seat[spare], wheel]");
    assertThat(tree(world.spawn(configs.template("sledge")))).isEqualTo("cart[seat[spare]]");
    assertThat(camp.schemaFaults(CARTS)).isEmpty();
    assertThat(camp.schemaFaults(file("a: {children: [{tag: []}]}"))).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {children: [whel]}                 | The nearest is "wheel"
      {children: wheel}                  | children is wheel. Give a list
      {children: [[wheel]]}              | A child is a list. Give the name of a config
      {children: [{abstract: true}]}     | A child cannot be abstract
      {children: [odd]}                  | The children form a loop: odd -> odd.
      {children: [{children: [odd]}]}    | odd -> odd.children[0] -> odd.
      {children: [{parent: odd}]}        | odd.children[0] -> odd.children[0].
      {parent: cart, remove: [whel]}     | tag or child "whel". The nearest is "wheel"
      """)
  void aBadChildIsRefused(String config, String words) {
    camp.assertRefused(CARTS + "  odd: " + config, 18, words);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theLimitOfLevelsHoldsInEitherOrderOfTheFile(boolean leafFirst) {
    world.spawn(camp.load(chain(32, leafFirst)).template("c0"));
    assertThat(world.count()).isEqualTo(33);
    camp.assertRefused(
        chain(33, leafFirst),
        leafFirst ? 36 : 35,
        "The children of \"c0\" are nested deeper than the limit of 32 levels");
  }

  @Test
  void aTreeThatDoublesAtEachLevelIsRefused() {
    camp.assertRefused(
        chain(30, true).replaceAll("\\[(c\\d+)]", "[$1, $1]"), 19, "it has 131071 entities");
  }

  private static String chain(int levels, boolean leafFirst) {
    List<String> lines = new ArrayList<>();
    for (int level = 0; level < levels; level++) {
      lines.add("c" + level + ": {children: [c" + (level + 1) + "]}");
    }
    lines.add("c" + levels + ": {}");
    if (leafFirst) {
      Collections.reverse(lines);
    }
    return file(String.join("\n", lines));
  }
}

package dev.phalanx.gameplay.config;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
  private static final JsonSchemaFactory VALIDATORS =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7);
  private static final com.networknt.schema.JsonSchema SCHEMA =
      VALIDATORS.getSchema(Zoo.LOADER.jsonSchema());

  private static Set<ValidationMessage> schemaFaults(String yaml) throws IOException {
    return SCHEMA.validate(new YAMLMapper().readTree(yaml));
  }

  private static void assertRefused(String name, String text, int line, String words) {
    String message = assertThrows(ConfigException.class, () -> Zoo.load(name, text)).getMessage();
    assertThat(message).startsWith(name + ":" + line + ": ");
    assertThat(message).contains(words);
    assertThat(message.lines().count()).isEqualTo(1);
  }

  @Test
  void theSchemaIsValidAndAcceptsGoodFiles() throws IOException {
    // The validator carries this one in its jar.
    var draft7 = VALIDATORS.getSchema(SchemaLocation.of("classpath:draft-07/schema"));
    assertThat(draft7.validate(new ObjectMapper().readTree(Zoo.LOADER.jsonSchema()))).isEmpty();
    assertThat(schemaFaults(Zoo.resource("version1.json"))).isEmpty();
    assertThat(
            schemaFaults(
                Zoo.file(
                    """
        a:
          traits: {hunter: null}
          fragments: {Pace: {speed: 2}, Body: {place: {up: 3}, gait: sprint}, Zoo.Label: {text: null}, Pen: {}}
          tags: [North.Side]
        """)))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      fragments: {Bdy: {}}                       | The nearest is "Body"
      fragments: {java.lang.Thread: {}}          | Unknown fragment
      fragments: {Motion: {sped: 1}}             | The nearest is "speed"
      fragments: {Body: {at: {xx: 1}}}           | The nearest is "at.x"
      fragments: {Body: {at: 3}}                 | Body.at is 3. Give a map
      fragments: {Body: {gait: wlak}}            | The nearest is "WALK"
      fragments: {Motion: {speed: fast}}         | Motion.speed is fast. Give a number
      fragments: {Motion: {speed: }}             | is empty
      fragments: {Motion: {speed: "1"}}          | without quotes
      fragments: {Motion: {speed: 1.0e+39}}      | out of range
      fragments: {Motion: {speed: 1,5}}          | 1,5 has a decimal comma
      fragments: {Motion: {speed: "-0,5"}}       | decimal comma
      fragments: {Label: {text: 🐺, legs: 1,5}}  | 1,5 has a decimal comma
      fragments: {Label: {legs: 1.5}}            | whole number
      fragments: {Label: {legs: 2147483648}}     | out of range
      fragments: {Label: {tame: 1}}              | true or false
      fragments: {Odds: {small: 128}}            | -128 to 127
      fragments: {Odds: {letter: ab}}            | one character
      fragments: {Odds: {friend: 1}}             | holds an entity
      fragments: {Odds: {items: [a]}}            | holds a List
      fragments: {Pen: {visits: 1}}              | chunk fragment
      fragments: {Wild: {}}                      | is a tag
      tags: [Body]                               | is not a tag
      tags: [Wilde]                              | The nearest is "Wild"
      tags: [Side]                               | [North.Side, South.Side]
      tags: [Wild, Wild]                         | given twice
      tags: Wild                                 | Give a list
      traits: {mobil: {}}                        | The nearest is "mobile"
      traits: {mobile: {sped: 1}}                | The nearest is "speed"
      traits: {mobile: {speed: 101}}             | 0.0 to 100.0
      parnet: b                                  | The nearest is "parent"
      """)
  void theLoaderAndTheSchemaBothRefuse(String line, String words) throws IOException {
    String text = Zoo.file("a:\n  " + line);

    assertRefused("zoo.yaml", text, 4, words);
    assertThat(schemaFaults(text)).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a: {fragments: {Motion: {speed: 1, speed: 2}}}    | "speed" is given twice
      a: {fragments: {Motion: , Pace: }}                | "Motion" is given twice
      a: {fragments: {Body: {at: {y: 1, up: 2}}}}       | "at.y" is given twice
      a: {fragments: {Herd: {size: -1}}}                | a herd cannot be negative
      a: {fragments: {Label: {legs: 1.000}}}            | whole number
      a: {fragments: {Motion: {speed: .nan}}}           | Give a number
      a: {fragments: {Motion: {speed: 1e-99}}}          | too small
      a: {fragments: {"x\\ny": }}                       | "x y"
      a: {traits: {mobile: }}                           | lacks the setting "speed"
      a: {traits: {hunter: }}                           | Hunter requires Mobile
      a: {traits: {hunter: , mobile: {speed: 1}}}       | too slow
      a: {parent: a}                                    | a -> a
      a: {parent: b}                                    | Unknown parent "b"
      a: {remove: [Wild]}                               | Unknown inherited
      a: !!java.lang.Thread {}                          | YAML tag
      a: &x {parent: *x}                                | Unknown anchor
      a: {tags: [Wild}                                  | not valid YAML
      """)
  void theLoaderRefuses(String line, String words) {
    assertRefused("zoo.yaml", Zoo.file(line), 3, words);
  }

  @Test
  void faultsOfAWholeFileAreRefused() {
    assertRefused("a.yaml", "", 1, "empty");
    assertRefused("a.yaml", "version:\u00A01\nentities:", 2, "Line 1 has a no-break space");
    assertRefused("a.yaml", "entities:", 1, "no format version");
    assertRefused("a.yaml", "novelty: 1\nversion: 2", 2, "format version 2");
    assertRefused("a.yaml", "version: 1\nwave: []", 2, "\"waves\"");
    assertRefused("a.yaml", "version: 1\n---\nversion: 1", 3, "second document");
    assertRefused("a.yaml", "version: 1\nentities:\n\ta:", 3, "tab");
    assertRefused("a.yaml", "version: 1\n# \u0007", 2, "U+0007");
    assertRefused(
        "a.yaml", Zoo.file("a: {parent: b}\nb: {parent: c}\nc: {parent: b}"), 5, "b -> c -> b");
    assertRefused(
        "a.yaml", Zoo.file("a:\n  fragments:\n    Motion:\n      speed: 1,5"), 6, "decimal comma");
    assertRefused(
        "a.yaml", Zoo.file("a: {abstract: true}") + "waves: [{of: a}]", 4, "not abstract");
    assertRefused(
        "a.json", "{\"version\": 1,\n\"version\": 1}", 2, "given twice, first at a.json:1");
    assertRefused("a.json", "{\"version\": 1,\n\"x\": -1,5}", 2, "-1,5 has a decimal comma");
    assertRefused("a.json", "{\"version\": 1,\n\"x\": [", 2, "not valid JSON");
    byte[] latin1 = "version: 1\n# Bär\n".getBytes(StandardCharsets.ISO_8859_1);
    assertThat(assertThrows(ConfigException.class, () -> Zoo.load("a.yaml", latin1)))
        .hasMessageThat()
        .contains(":2: This is not UTF-8");
  }

  @Test
  void theLimitsHold() {
    assertRefused("a.yaml", "[".repeat(500_000), 1, "limit of 32");
    assertRefused("a.json", "[".repeat(500_000), 1, "limit of 32");
    assertRefused("a.json", "[" + "[],".repeat(200_000) + "]", 1, "limit of 200000");
    StringBuilder aliases = new StringBuilder("a0: &a0 [x]\n");
    StringBuilder parents = new StringBuilder("a0:\n");
    for (int i = 1; i <= 32; i++) {
      aliases.append("a%d: &a%d [%s]\n".formatted(i, i, ("*a" + (i - 1) + " ,").repeat(9)));
      parents.append("a%d: {parent: a%d}\n".formatted(i, i - 1));
    }
    assertRefused("a.yaml", aliases.toString(), 7, "aliases written out");
    assertThat(Zoo.load("a.yaml", Zoo.file(parents.toString())).names()).hasSize(33);
    assertRefused("a.yaml", Zoo.file(parents + "z: {parent: a32}"), 36, "limit of 32");
    assertThat(
            assertThrows(ConfigException.class, () -> Zoo.load("a.yaml", new byte[(1 << 20) + 1])))
        .hasMessageThat()
        .contains("1 MiB");
  }

  @Test
  void damageNeverGivesAnotherKindOfFailure() throws IOException {
    Random random = new Random(1);
    String noise = "{}[]:,&*!|>'\"%#-?\\\n\t 0.e~<x";
    int refused = 0;
    for (String name : List.of("version1.yaml", "version1.json")) {
      String clean = Zoo.resource(name);
      for (int i = 0; i < 1500; i++) {
        StringBuilder text = new StringBuilder(clean);
        for (int edits = random.nextInt(3); edits >= 0; edits--) {
          text.setCharAt(
              random.nextInt(text.length()), noise.charAt(random.nextInt(noise.length())));
        }
        try {
          Zoo.load(name, text.toString());
        } catch (ConfigException e) {
          assertWithMessage(e.getMessage()).that(e.location().line()).isAtLeast(1);
          refused++;
        }
      }
    }
    assertThat(refused).isGreaterThan(2000);
  }
}

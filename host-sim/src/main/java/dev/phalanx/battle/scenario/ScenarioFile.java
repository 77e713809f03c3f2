package dev.phalanx.battle.scenario;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.Template;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.UnitType;
import dev.phalanx.battle.data.Weapon;
import dev.phalanx.battle.scenario.Scenario.Regiment;
import dev.phalanx.battle.scenario.Scenario.Unit;
import dev.phalanx.battle.scenario.UnitTraits.Crew;
import dev.phalanx.gameplay.config.ConfigLoader;
import dev.phalanx.gameplay.config.EntityConfigs;
import dev.phalanx.gameplay.config.Form;
import dev.phalanx.gameplay.config.Setting;
import dev.phalanx.gameplay.config.Settings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;
import java.util.stream.IntStream;

/** Reads scenarios from entity config files. */
public final class ScenarioFile {
  private static final String STANDARD = "standard.yaml";
  private static final float LEAST_SPACING = 0.1f;

  private static final Setting<String> NAME = Setting.ofText("name");
  private static final Setting<Integer> COLOUR = Setting.ofInt("colour", 0, 0xFFFFFF);
  private static final Setting<String> UNIT = Setting.ofConfig("unit");
  private static final Setting<Integer> FILES = Setting.ofInt("files", 1, 60);
  private static final Setting<Integer> RANKS = Setting.ofInt("ranks", 1, 20);

  private static final Form<Settings> ARMIES = Form.of("armies", row -> row, NAME, COLOUR);
  private static final Form<Settings> LINE = Form.of("line", row -> row, UNIT, FILES, RANKS);
  private static final Form<Settings> SUPPORT = Form.of("support", row -> row, UNIT, FILES, RANKS);

  private static final ConfigLoader LOADER =
      ConfigLoader.builder()
          .trait(UnitTraits.UNIT)
          .trait(UnitTraits.WEAPON)
          .trait(UnitTraits.CARRIES)
          .list(ARMIES)
          .list(LINE)
          .list(SUPPORT)
          .build();

  private final EntityConfigs configs;

  private ScenarioFile(EntityConfigs configs) {
    this.configs = configs;
  }

  /**
   * Reads a scenario.
   *
   * @throws dev.phalanx.gameplay.config.ConfigException with the file, the line and the cause
   */
  public static Scenario read(Path file) {
    return new ScenarioFile(LOADER.load(file)).scenario();
  }

  /** Returns the battle that the command line runs by default. */
  public static Scenario standard() {
    byte[] bytes = standardText().getBytes(StandardCharsets.UTF_8);
    return new ScenarioFile(LOADER.load(STANDARD, new ByteArrayInputStream(bytes))).scenario();
  }

  /** Returns the file that describes the default battle. */
  public static String standardText() {
    try (InputStream in = requireNonNull(ScenarioFile.class.getResourceAsStream(STANDARD))) {
      return new Scanner(in, "UTF-8").useDelimiter("\\A").next();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the JSON Schema of scenario files. */
  public static String jsonSchema() {
    return LOADER.jsonSchema();
  }

  private Scenario scenario() {
    return new Scenario(armies(), regiments(LINE), regiments(SUPPORT));
  }

  private List<Army> armies() {
    List<Settings> rows = configs.list(ARMIES);
    if (rows.size() != 2) {
      throw configs.location(ARMIES).fault("\"armies\" lists " + rows.size() + ". Give exactly 2.");
    }
    if (rows.get(0).get(NAME).equals(rows.get(1).get(NAME))) {
      throw rows.get(1).location().fault("Both armies have the same name. Change one.");
    }
    return IntStream.range(0, 2)
        .mapToObj(i -> new Army(i, rows.get(i).get(NAME), rows.get(i).get(COLOUR)))
        .collect(toList());
  }

  private List<Regiment> regiments(Form<Settings> list) {
    if (configs.list(list).isEmpty()) {
      throw configs.location(list).fault("\"" + list + "\" lists no regiment. Give at least 1.");
    }
    return configs.list(list).stream().map(this::regiment).collect(toList());
  }

  private Regiment regiment(Settings row) {
    Unit unit = unit(row.get(UNIT));
    if (unit.type().health() == 0 || unit.type().spacing() < LEAST_SPACING) {
      throw row.location()
          .fault(
              unit.name()
                  + " can only be a crew. To stand in a regiment, it needs health, and a spacing of at least "
                  + LEAST_SPACING
                  + ".");
    }
    return new Regiment(unit, row.get(FILES), row.get(RANKS));
  }

  private Unit unit(String name) {
    Template template = configs.template(name);
    UnitType type = template.get(UnitType.class);
    if (type == null) {
      throw configs.location(name).fault(name + " lacks the trait \"unit\". Add it.");
    }
    Crew crew = template.get(Crew.class);
    if (crew != null && configs.template(crew.config()).has(Crew.class)) {
      throw crew.at()
          .fault("The crew " + crew.config() + " has a crew of its own. Give one that has none.");
    }
    return new Unit(
        name, type, template.get(Weapon.class), crew == null ? null : unit(crew.config()));
  }
}

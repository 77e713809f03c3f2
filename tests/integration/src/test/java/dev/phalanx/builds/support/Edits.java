package dev.phalanx.builds.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A game whose processors print their names, and the edits that a day's work makes to it. */
public final class Edits {
  public static final String MAIN = "game.Main";

  private final Project project;

  /** Writes a game that prints {@code BA}, as A reads what B writes. */
  public Edits(Project project) throws IOException {
    this.project = project;
    project.source("game/Game", "@Schema interface Game {}");
    project.source("game/Heat", "@Fragment public record Heat(int value) {}");
    project.source("game/Bystander", "class Bystander {}");
    processor("A", "@ForEach void run(game.HeatView heat)");
    processor("B", "@ForEach void run(game.HeatRef heat)");
    project.source(
        "game/Main",
        """
        class Main {
          public static void main(String[] args) {
            try (World world = GameSchema.builder().threads(1).build()) {
              world.spawn(Heat.class);
              world.tick(1);
            }
          }
        }
        """);
  }

  /** Takes B's write away, so that their names order them: {@code AB}. */
  public Path editB() throws IOException {
    return processor("B", "@Execute void run()");
  }

  /** Then {@code ABC}. */
  public Path addC() throws IOException {
    return processor("C", "@Execute void run()");
  }

  /** Then {@code AC}. */
  public void deleteB() throws IOException {
    Files.delete(project.path("src/main/java/game/logic/B.java"));
  }

  private Path processor(String name, String method) throws IOException {
    return project.source(
        "game/logic/" + name,
        "@Processor class %s { %s { System.out.print(\"%s\"); } }".formatted(name, method, name));
  }
}

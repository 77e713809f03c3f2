package dev.phalanx.processor;

import java.io.IOException;
import java.nio.file.Path;

/** The compilers that a test runs with. */
enum Compilers {
  JAVAC,
  ECJ;

  Project project(Path root) throws IOException {
    Project project = new Project(root);
    return this == ECJ ? project.withEcj() : project;
  }

  /** A class {@code Main} whose {@code run()} has these statements, and a {@code world}. */
  static String main(String statements) {
    return """
        @Schema interface Game {}
        public class Main {
          public static Object run() throws Exception {
            try (World world = GameSchema.builder().threads(1).build()) {
              %s
            }
          }
        }
        """
        .formatted(statements);
  }
}

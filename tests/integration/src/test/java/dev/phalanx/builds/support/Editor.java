package dev.phalanx.builds.support;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.condition.OS;

/** A Maven project, open in Eclipse's language server as it is in VS Code. */
public final class Editor implements AutoCloseable {
  /** A crash, PX405, is shown whole. */
  private static final Pattern CODE = Pattern.compile("\\[(PX(?!405)\\d+)]");

  private static final int CREATED = 1;
  private static final int CHANGED = 2;
  private static final int DELETED = 3;
  private static final int ERROR = 1;

  private final Path project;
  private final LanguageServer server;
  private final SortedMap<Path, JsonNode> diagnostics = new TreeMap<>();
  private Map<Path, String> sources;
  private int builds;

  /**
   * Starts the server, with no network, and imports the project.
   *
   * @param state an empty folder
   */
  public Editor(Installation phalanx, Path project, Path state) throws IOException {
    Path jdtls = Programs.find("jdtls").toRealPath().getParent().getParent();
    Path mavenSettings =
        Files.writeString(state.resolve("settings.xml"), phalanx.settingsForReading());
    this.project = project;
    Files.createDirectories(project.resolve("src/test/java"));
    sources = readSources();
    server = new LanguageServer(start(jdtls, Programs.jdk(25), state), this::hear);
    try {
      Map<String, Object> settings =
          Map.of(
              "java.autobuild.enabled", false,
              "java.import.gradle.enabled", false,
              "java.configuration.maven.userSettings", mavenSettings.toString());
      server.ask(
          "initialize",
          Map.of(
              "rootUri", uri(project),
              "capabilities", Map.of(),
              "initializationOptions", Map.of("settings", settings)));
      server.tell("initialized", Map.of());
      server.await(message -> message.at("/params/type").asText().equals("ServiceReady"));
    } catch (IOException | AssertionError e) {
      server.close();
      throw e;
    }
  }

  private static Process start(Path jdtls, Path jdk, Path state) throws IOException {
    Path launcher =
        Project.files(jdtls.resolve("plugins")).stream()
            .filter(jar -> jar.getFileName().toString().startsWith("org.eclipse.equinox.launcher_"))
            .findFirst()
            .orElseThrow();
    // It would fetch a list of Gradle's versions, so no name but its own resolves.
    Path hosts = Files.writeString(state.resolve("hosts"), "127.0.0.1 localhost\n");
    return new ProcessBuilder(
            jdk.resolve("bin/java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Djdk.net.hosts.file=" + hosts,
            "-Duser.home=" + state,
            "-Declipse.application=org.eclipse.jdt.ls.core.id1",
            "-Declipse.product=org.eclipse.jdt.ls.core.product",
            "-Dosgi.sharedConfiguration.area="
                + jdtls.resolve(OS.MAC.isCurrentOs() ? "config_mac" : "config_linux"),
            "-Dosgi.configuration.cascaded=true",
            "--add-opens=java.base/java.util=ALL-UNNAMED",
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "-jar",
            launcher.toString(),
            "-configuration",
            state.resolve("configuration").toString(),
            "-data",
            state.resolve("workspace").toString())
        .redirectError(state.resolve("stderr").toFile())
        .start();
  }

  /** Tells the server what has changed on disk, builds that, and returns the {@link #problems}. */
  public List<String> save() throws IOException {
    return build(false);
  }

  /** The same with a clean build. */
  public List<String> rebuild() throws IOException {
    return build(true);
  }

  private List<String> build(boolean isClean) throws IOException {
    Map<Path, String> before = sources;
    sources = readSources();
    List<Map<String, Object>> changes = new ArrayList<>();
    before.keySet().stream()
        .filter(file -> !sources.containsKey(file))
        .forEach(file -> changes.add(change(file, DELETED)));
    sources.forEach(
        (file, text) -> {
          if (!text.equals(before.get(file))) {
            changes.add(change(file, before.containsKey(file) ? CHANGED : CREATED));
          }
        });
    // The server takes changes in order but in its own time, so the last is one that it can show.
    String last = "Build" + ++builds;
    Path marker = project.resolve("src/test/java/" + last + ".java");
    changes.add(
        change(Files.writeString(marker, "import java.util.List; class " + last + " {}"), CREATED));
    server.tell("workspace/didChangeWatchedFiles", Map.of("changes", changes));
    while (server.ask("workspace/symbol", Map.of("query", last)).isEmpty()) {
      Thread.onSpinWait();
    }
    diagnostics.remove(marker);
    server.ask("java/buildWorkspace", isClean);
    // Its unused import is the last problem of a build.
    while (diagnostics.getOrDefault(marker, MissingNode.getInstance()).isEmpty()) {
      server.await(any -> true);
    }
    return problems();
  }

  /** Every error and every warning of Phalanx's, as in {@code Main.java:7 PX201}. */
  public List<String> problems() {
    List<String> problems = new ArrayList<>();
    diagnostics.forEach(
        (file, found) -> {
          for (JsonNode one : found) {
            String message = one.path("message").asText();
            Matcher code = CODE.matcher(message);
            boolean isOurs = code.lookingAt();
            if ((isOurs || one.path("severity").asInt() == ERROR) && Files.exists(file)) {
              int line = one.at("/range/start/line").asInt() + 1;
              problems.add(
                  file.getFileName() + ":" + line + " " + (isOurs ? code.group(1) : message));
            }
          }
        });
    return problems.stream().sorted().toList();
  }

  /** Opens a file, and returns the {@link #problems} once the server has checked its text. */
  public List<String> open(Path file) throws IOException {
    server.tell(
        "textDocument/didOpen",
        Map.of(
            "textDocument",
            Map.of(
                "uri", uri(file), "languageId", "java", "version", 1, "text", sources.get(file))));
    server.await(message -> message.at("/params/uri").asText().equals(uri(file)));
    return problems();
  }

  /** Goes to the definition of a word's first occurrence, and returns its file and line of text. */
  public String definitionOf(Path file, String word) throws IOException {
    String before = sources.get(file).substring(0, sources.get(file).indexOf(word));
    Map<String, Object> position =
        Map.of(
            "line",
            before.chars().filter(c -> c == '\n').count(),
            "character",
            before.length() - before.lastIndexOf('\n'));
    JsonNode found =
        server
            .ask(
                "textDocument/definition",
                Map.of("textDocument", Map.of("uri", uri(file)), "position", position))
            .path(0);
    Path target = Path.of(URI.create(found.path("uri").asText()));
    int line = found.at("/range/start/line").asInt();
    return target.getFileName() + ": " + Files.readAllLines(target).get(line).strip();
  }

  private void hear(JsonNode notification) {
    if (notification.path("method").asText().equals("textDocument/publishDiagnostics")) {
      diagnostics.put(
          Path.of(URI.create(notification.at("/params/uri").asText())),
          notification.at("/params/diagnostics"));
    }
  }

  private Map<Path, String> readSources() throws IOException {
    Map<Path, String> texts = new HashMap<>();
    for (Path file : Project.files(project.resolve("src/main"))) {
      texts.put(file, Files.readString(file));
    }
    return texts;
  }

  private static Map<String, Object> change(Path file, int type) {
    return Map.of("uri", uri(file), "type", type);
  }

  private static String uri(Path file) {
    return file.toUri().toString();
  }

  @Override
  public void close() {
    server.close();
  }
}

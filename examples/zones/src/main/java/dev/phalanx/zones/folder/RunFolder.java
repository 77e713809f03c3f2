package dev.phalanx.zones.folder;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files of one run. Each appears whole or not at all.
 *
 * <pre>
 * plan.json            written once
 * tick-200.zone-3.phx  a zone's snapshot
 * tick-200.json        written after all snapshots of its tick, which count only from then on
 * </pre>
 */
public record RunFolder(Path path) {
  private static final Pattern OF_A_TICK =
      Pattern.compile("tick-(\\d{1,18})\\.(json|json\\..+\\.tmp|zone-\\d+\\.phx)");
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

  public boolean isEmpty() throws IOException {
    return Files.notExists(path) || files().isEmpty();
  }

  public boolean hasPlan() {
    return Files.exists(path.resolve("plan.json"));
  }

  public Plan plan() throws IOException {
    return read("plan.json", Plan.class);
  }

  /** Fails if the folder has a plan. */
  public void begin(Plan plan) throws IOException {
    Files.createDirectories(path);
    write("plan.json", plan);
  }

  public Path snapshotFile(long tick, int zone) {
    return path.resolve("tick-" + tick + ".zone-" + zone + ".phx");
  }

  public Checkpoint latest() throws IOException {
    long tick =
        files().stream()
            .filter(file -> file.toString().endsWith(".json"))
            .mapToLong(RunFolder::tickOf)
            .reduce(0, Math::max);
    try {
      return tick == 0 ? Checkpoint.START : read("tick-" + tick + ".json", Checkpoint.class);
    } catch (NoSuchFileException prunedSinceListed) {
      return latest();
    }
  }

  public void commit(Checkpoint checkpoint) throws IOException {
    write("tick-" + checkpoint.tick() + ".json", checkpoint, ATOMIC_MOVE);
  }

  public void pruneBefore(long tick) throws IOException {
    for (Path file : files()) {
      if (tickOf(file) >= 0 && tickOf(file) < tick) {
        Files.deleteIfExists(file);
      }
    }
  }

  public void delete() throws IOException {
    for (Path file : files()) {
      Files.delete(file);
    }
    Files.delete(path);
  }

  private static long tickOf(Path file) {
    Matcher name = OF_A_TICK.matcher(file.getFileName().toString());
    return name.matches() ? Long.parseLong(name.group(1)) : -1;
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(path)) {
      return files.toList();
    }
  }

  private <T> T read(String name, Class<T> type) throws IOException {
    try {
      return JSON.readValue(Files.readAllBytes(path.resolve(name)), type);
    } catch (JacksonException e) {
      throw new IOException(path.resolve(name) + " is damaged, or not this program's", e);
    }
  }

  private void write(String name, Object value, CopyOption... options) throws IOException {
    Path draft = path.resolve(name + "." + UUID.randomUUID() + ".tmp");
    Files.write(draft, JSON.writeValueAsBytes(value), CREATE_NEW, WRITE, SYNC);
    Files.move(draft, path.resolve(name), options);
  }
}

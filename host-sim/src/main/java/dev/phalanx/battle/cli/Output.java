package dev.phalanx.battle.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** A file that a flag names, to be written after the run. */
record Output(String flag, Path file) {
  /** Writes a file. */
  interface Content {
    void writeTo(Path file) throws IOException;
  }

  /** Refuses now a file that cannot be written then, and leaves what is there as it is. */
  void check() {
    if (Files.isDirectory(file)) {
      throw refusal("it is a directory");
    }
    Path directory = requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(directory)) {
      throw refusal("there is no directory " + directory);
    }
    if (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file))) {
      throw refusal("it is not a writable file");
    }
    write(
        target ->
            Files.delete(
                Files.exists(target)
                    ? Files.createTempFile(directory, ".probe", null)
                    : Files.createFile(target)));
  }

  void write(Content content) {
    try {
      content.writeTo(file);
    } catch (FileSystemException e) {
      throw refusal(Objects.requireNonNullElse(e.getReason(), "access is denied"));
    } catch (IOException e) {
      throw refusal(String.valueOf(e.getMessage()));
    }
  }

  private Refusal refusal(String reason) {
    return new Refusal(
        "Cannot write " + file + ": " + reason + ". Give " + flag + " another file.");
  }
}

package dev.phalanx.internal.image;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * Reads and writes snapshot and bundle files. None of it runs on the caller's thread, which may be
 * interrupted: in a zip, even a test for a directory uses a channel.
 */
public final class SnapshotFiles {
  private SnapshotFiles() {}

  public static Image read(Path file, FileKind kind) throws IOException {
    return Uninterrupted.call(() -> readWhole(file, kind));
  }

  private static Image readWhole(Path file, FileKind kind) throws IOException {
    checkNotDirectory(file);
    if (Files.notExists(file)) {
      throw new NoSuchFileException(file.toString(), null, "there is no such file");
    }
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      Image image = ImageReader.read(in, file.toString(), kind);
      if (in.read() != -1) {
        throw new IOException(
            file
                + " has data after the end of the "
                + kind
                + ". To read several from one file, pass a stream.");
      }
      return image;
    }
  }

  static void write(Image image, Path file) throws IOException {
    Uninterrupted.call(
        () -> {
          checkNotDirectory(file);
          return FileReplacer.replace(file, out -> ImageWriter.write(image, out));
        });
  }

  private static void checkNotDirectory(Path file) throws IOException {
    if (Files.isDirectory(requireNonNull(file, "file is null"))) {
      throw new IOException(file + " is a directory. Name a file.");
    }
  }
}

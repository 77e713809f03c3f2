package dev.phalanx.internal.image;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Reads snapshot files, and replaces them so that a crash leaves either the old one or the new. */
public final class SnapshotFiles {
  private SnapshotFiles() {}

  public static Image read(Path file) throws IOException {
    checkNotDirectory(file);
    if (Files.notExists(file)) {
      throw new NoSuchFileException(file.toString(), null, "there is no such file");
    }
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      Image image = ImageReader.read(in, file.toString());
      if (in.read() != -1) {
        throw new IOException(
            file
                + " has data after the end of the snapshot. To read several from one file, pass a stream.");
      }
      return image;
    }
  }

  static void write(Image image, Path file) throws IOException {
    checkNotDirectory(file);
    // Through a symbolic link, not over it.
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    Path directory = requireNonNull(target.getParent());
    if (!Files.isDirectory(directory)) {
      throw new NoSuchFileException(
          file.toString(), null, "its directory does not exist; create it first");
    }
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new IOException(
          file + " is a device or pipe, which cannot be replaced. Write to a stream instead.");
    }
    Path temporary = directory.resolve(".phalanx-" + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel channel =
          FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        keepPermissions(target, temporary);
        ImageWriter.write(image, new BufferedOutputStream(Channels.newOutputStream(channel)));
        channel.force(true);
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static void keepPermissions(Path target, Path temporary) throws IOException {
    if (Files.exists(target)
        && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
      Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
    }
  }

  private static void checkNotDirectory(Path file) throws IOException {
    if (Files.isDirectory(requireNonNull(file, "file is null"))) {
      throw new IOException(file + " is a directory. Name a file.");
    }
  }
}

package dev.phalanx.internal.image;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file that is being written beside its target. Its name says how to tell that it is abandoned:
 *
 * <ul>
 *   <li>{@code .phalanx-PROCESS-UUID.tmp} is locked from before its first byte until after its
 *       rename, and the system releases the lock of a process that is killed.
 *   <li>{@code .phalanx-UUID.tmp} is from a writer that takes no lock, so only its age tells.
 * </ul>
 */
final class TemporaryFile implements Closeable {
  private static final Pattern NAME =
      Pattern.compile(
          "\\.phalanx-(\\d+_\\d+-)?\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}\\.tmp");

  /** Android has no process ids. A system property is the same under every class loader. */
  private static final String THIS_PROCESS =
      (String)
          System.getProperties()
              .computeIfAbsent(
                  "dev.phalanx.process",
                  absent ->
                      (UUID.randomUUID().getLeastSignificantBits() & Long.MAX_VALUE)
                          + "_"
                          + System.currentTimeMillis()
                          + "-");

  private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

  /** Past any data, because on Windows a lock keeps readers out. */
  private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  private static final FileAttribute<?>[] OWNER_ONLY = {
    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
  };

  final Path path;
  final FileChannel channel;

  private TemporaryFile(Path path, boolean isPrivate) throws IOException {
    this.path = path;
    this.channel =
        isPrivate
            ? FileChannel.open(path, Set.of(CREATE_NEW, WRITE), OWNER_ONLY)
            : FileChannel.open(path, CREATE_NEW, WRITE);
  }

  /** Creates an empty one. A private one can be opened only by its owner. */
  static TemporaryFile beside(Path target, boolean isPrivate) throws IOException {
    try {
      return create(requireNonNull(target.getParent()), isPrivate);
    } catch (AccessDeniedException e) {
      throw (IOException)
          new AccessDeniedException(
                  target.toString(),
                  null,
                  "saving makes a new file in its directory; allow this process to write there")
              .initCause(e);
    }
  }

  private static TemporaryFile create(Path directory, boolean isPrivate) throws IOException {
    while (true) {
      TemporaryFile file = new TemporaryFile(newPath(directory, THIS_PROCESS), isPrivate);
      try {
        // Until it is locked, another process may take it for abandoned. Then make another.
        if (file.channel.tryLock(LOCKED_BYTE, 1, false) != null && !Files.notExists(file.path)) {
          return file;
        }
      } catch (IOException noLocksHere) {
        file.close();
        return new TemporaryFile(unlockedPath(directory), isPrivate);
      }
      file.close();
    }
  }

  /** A new name for a file that will not be locked. */
  static Path unlockedPath(Path directory) {
    return newPath(directory, "");
  }

  private static Path newPath(Path directory, String process) {
    return directory.resolve(".phalanx-" + process + UUID.randomUUID() + ".tmp");
  }

  void moveTo(Path target) throws IOException {
    try {
      Files.move(path, target, ATOMIC_MOVE);
    } catch (FileSystemException e) {
      // Some shared folders cannot rename a file that is open.
      channel.close();
      Files.move(path, target, ATOMIC_MOVE);
    }
  }

  /** Deletes the file, unless it has been moved. */
  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(path);
    }
  }

  /** Deletes what killed saves left in a directory. What cannot be deleted fails no save. */
  static void clearAbandoned(Path directory) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, ".phalanx-*.tmp")) {
      files.forEach(TemporaryFile::clearIfAbandoned);
    } catch (IOException | DirectoryIteratorException e) {
      // A directory may let a process write, yet not list.
    }
  }

  private static void clearIfAbandoned(Path file) {
    Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
    if (!name.matches() || !Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      return;
    }
    String process = name.group(1);
    try {
      if (process == null) {
        Instant written = Files.getLastModifiedTime(file).toInstant();
        if (written.plus(LONGEST_PAUSE).isBefore(Instant.now())) {
          Files.delete(file);
        }
      } else if (!process.equals(THIS_PROCESS)) {
        deleteUnlessLocked(file);
      }
    } catch (IOException | OverlappingFileLockException | UnsupportedOperationException e) {
      // It is gone already, or is not ours to judge or to delete.
    }
  }

  /**
   * Closing any channel to a file releases all of this process's locks on it. So threads take turns
   * here, and never come with a file of this process.
   */
  private static synchronized void deleteUnlessLocked(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, READ)) {
      if (channel.tryLock(LOCKED_BYTE, 1, true) != null) {
        Files.delete(file);
      }
    }
  }
}

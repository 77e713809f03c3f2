package dev.phalanx.internal.image;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Replaces a file so that a failure or a crash leaves either the old one or the new. */
final class FileReplacer {
  interface Contents {
    void writeTo(OutputStream out) throws IOException;
  }

  private final Path target;
  private final Path directory;

  /** The old file's attributes, unless there is no such file or it has none. */
  private final @Nullable PosixFileAttributes old;

  private FileReplacer(Path file) throws IOException {
    target = followLinks(file);
    directory = requireNonNull(target.getParent());
    old = attributes(file) instanceof PosixFileAttributes posix ? posix : null;
  }

  /** Returns the file that was written, which for a symbolic link is the one that it leads to. */
  static Path replace(Path file, Contents contents) throws IOException {
    FileReplacer replacer = new FileReplacer(file);
    // First, because the new file may need the room.
    TemporaryFile.clearAbandoned(replacer.directory);
    if (file.getFileSystem().provider().getScheme().equals("file")) {
      replacer.writeToDisk(contents);
    } else {
      replacer.writeEntry(contents);
    }
    return replacer.target;
  }

  /** Unlike {@link Path#toRealPath}, this also follows a link to a file that is yet to be made. */
  private static Path followLinks(Path file) throws IOException {
    Set<Path> links = new HashSet<>();
    Path path = file.toAbsolutePath();
    while (true) {
      Path parent = requireNonNull(path.getParent());
      if (Files.notExists(parent) || Files.isRegularFile(parent)) {
        String whose = links.isEmpty() ? "its" : "it links to " + path + ", whose";
        throw new NoSuchFileException(
            file.toString(), null, whose + " directory does not exist; create it first");
      }
      path = parent.toRealPath().resolve(path.getFileName());
      if (!Files.isSymbolicLink(path)) {
        return path;
      }
      if (!links.add(path)) {
        throw new FileSystemException(
            file.toString(),
            null,
            "its symbolic links go round in a loop; point " + path + " at a file");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
  }

  /** Goes through the links again, so that the system can refuse one that it would not follow. */
  private static @Nullable BasicFileAttributes attributes(Path file) throws IOException {
    BasicFileAttributes attributes;
    try {
      PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
      attributes =
          posix == null
              ? Files.readAttributes(file, BasicFileAttributes.class)
              : posix.readAttributes();
    } catch (NoSuchFileException e) {
      return null;
    }
    if (!attributes.isRegularFile()) {
      throw new IOException(
          file + " is a device or pipe, which cannot be replaced. Write to a stream instead.");
    }
    return attributes;
  }

  private void writeToDisk(Contents contents) throws IOException {
    try (TemporaryFile temporary = TemporaryFile.beside(target, /* isPrivate= */ old != null)) {
      keepAttributes(temporary.path);
      OutputStream out = new BufferedOutputStream(Channels.newOutputStream(temporary.channel));
      contents.writeTo(out);
      out.flush();
      temporary.channel.force(true);
      temporary.moveTo(target);
    }
    syncDirectory();
  }

  /** In a file system such as a zip, an entry exists only once closed, and has no lock or sync. */
  private void writeEntry(Contents contents) throws IOException {
    Path temporary = TemporaryFile.unlockedPath(directory);
    try {
      try (OutputStream out =
          new BufferedOutputStream(Files.newOutputStream(temporary, CREATE_NEW))) {
        contents.writeTo(out);
      }
      keepAttributes(temporary);
      Files.move(temporary, target, ATOMIC_MOVE, REPLACE_EXISTING);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private void keepAttributes(Path temporary) throws IOException {
    if (old == null) {
      return;
    }
    PosixFileAttributeView view =
        Files.getFileAttributeView(temporary, PosixFileAttributeView.class, NOFOLLOW_LINKS);
    try {
      view.setGroup(old.group());
    } catch (FileSystemException e) {
      // Only a member of the group may.
    }
    // Not by the view, which would open and close the file, and so release its lock.
    Files.setPosixFilePermissions(temporary, old.permissions());
    try {
      view.setOwner(old.owner());
    } catch (FileSystemException e) {
      // Only a privileged process may give a file away.
    }
  }

  /** Makes the rename survive a power cut. */
  private void syncDirectory() {
    try (FileChannel channel = FileChannel.open(directory, READ)) {
      channel.force(true);
    } catch (IOException e) {
      // Windows and some mounts cannot sync a directory, and the new file is already in place.
    }
  }
}

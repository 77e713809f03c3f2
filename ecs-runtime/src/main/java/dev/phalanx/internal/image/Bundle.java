package dev.phalanx.internal.image;

import dev.phalanx.EntityBundle;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * An image with only entities, whose handles are its own.
 *
 * @param image never changes
 */
public record Bundle(Image image) implements EntityBundle {
  public static Bundle readFrom(Path file) throws IOException {
    return new Bundle(SnapshotFiles.read(file, FileKind.BUNDLE));
  }

  public static Bundle readFrom(InputStream in) throws IOException {
    return new Bundle(ImageReader.read(in, "The stream", FileKind.BUNDLE));
  }

  @Override
  public void writeTo(Path file) throws IOException {
    SnapshotFiles.write(image, file);
  }

  @Override
  public void writeTo(OutputStream out) throws IOException {
    ImageWriter.write(image, out);
  }

  @Override
  public int size() {
    return image.living.size();
  }

  @Override
  public String toString() {
    return "EntityBundle[" + image.schema + ", " + size() + " entities]";
  }
}

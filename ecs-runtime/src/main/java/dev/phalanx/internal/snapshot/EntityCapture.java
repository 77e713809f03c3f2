package dev.phalanx.internal.snapshot;

import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Takes images that are only for looking at. They hold entities and the clock, and so can be taken
 * where a snapshot is refused: with commands pending, or with state or objects that cannot be
 * saved.
 */
public final class EntityCapture {
  private final String schemaName;
  private final Services services;
  private final Set<Image.Rename> renames;
  private final TypeSaver[] savers;

  public EntityCapture(String schemaName, Services services, Codecs codecs) {
    this.schemaName = schemaName;
    this.services = services;
    List<DataType> types =
        services.storage().types.all().stream().map(type -> type.descriptor).collect(toList());
    renames = Names.renamesOf(new ArrayList<>(types));
    savers =
        types.stream()
            .map(type -> new TypeSaver(type, codecs, field -> codecs.canSave(type, field)))
            .toArray(TypeSaver[]::new);
  }

  public TypeSaver saverOf(StoredType type) {
    return savers[type.id];
  }

  /** Fills a new image, or one that it has filled before. */
  public void into(Image image) {
    services.changes().releaseUnbuilt();
    image.clear();
    if (image.buffers.length != savers.length) {
      image.buffers = new SavedType[savers.length];
    }
    image.schema = schemaName;
    image.renames = renames;
    new Capture(services, savers, image).runForLooking();

    image.isWhole = true;
  }
}

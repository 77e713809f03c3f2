package dev.phalanx.internal.snapshot;

import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.DataType;
import java.util.ArrayList;
import java.util.Arrays;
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

  /** Returns what an image would take at least: its handles and its dense fragments. */
  public long leastBytes() {
    long bytes = 0;
    for (Archetype at = services.storage().archetypes.first(); at != null; at = at.next()) {
      bytes +=
          at.size()
              * (Long.BYTES
                  + Arrays.stream(at.fragments).mapToLong(type -> saverOf(type).rowBytes()).sum());
    }
    return bytes;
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

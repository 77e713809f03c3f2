package dev.phalanx.internal.image;

import static java.util.Objects.requireNonNull;

import dev.phalanx.spi.Kind;
import java.io.IOException;
import java.io.OutputStream;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes an image in the current format. {@link ImageReader} has the same sections in the same
 * order.
 */
final class ImageWriter {
  private final Image image;
  private final BlockOutput out;
  private final IdentityHashMap<SavedType, Integer> numbers = new IdentityHashMap<>();

  private ImageWriter(Image image, BlockOutput out) {
    this.image = image;
    this.out = out;
  }

  static void write(Image image, OutputStream stream) throws IOException {
    for (SavedType type : image.types) {
      type.checkRebuildable();
    }
    ImageWriter writer =
        new ImageWriter(image, new BlockOutput(requireNonNull(stream, "out is null"), image.kind));
    writer.clock();
    writer.types();
    writer.entities();
    writer.signals();
    writer.values();
    writer.marks();
    writer.states();
    writer.renames();
    writer.paces();
    if (image.kind == FileKind.BUNDLE) {
      writer.out.writeCounted(Encoding.INT, image.roots.elements(), image.roots.size());
    }
    writer.out.finish();
  }

  private void clock() throws IOException {
    out.writeString(image.schema);
    out.writeLong(image.tickIndex);
    out.writeLong(Double.doubleToLongBits(image.time));
    out.writeInt(Float.floatToIntBits(image.delta));
  }

  private void types() throws IOException {
    out.writeInt(image.types.size());
    for (SavedType type : image.types) {
      numbers.put(type, numbers.size());
      out.writeString(type.name);
      boolean isSparseFragment = type.isSparse && type.kind == Kind.FRAGMENT;
      out.writeInt(isSparseFragment ? Format.SPARSE_FRAGMENT : Format.KINDS.indexOf(type.kind));
      fields(type.fields);
    }
  }

  private void fields(List<SavedField> fields) throws IOException {
    out.writeInt(fields.size());
    for (SavedField field : fields) {
      out.writeString(field.name());
      out.writeInt(field.encoding().code);
      out.writeCounted(
          Encoding.STRING, field.constants().toArray(new String[0]), field.constants().size());
      if (field.encoding().code > Encoding.CODEC.code) {
        fields(field.parts());
      }
    }
  }

  private void entities() throws IOException {
    out.writeInt(image.freshGeneration);
    out.writeCounted(Encoding.LONG, image.living.elements(), image.living.size());
    out.writeCounted(Encoding.LONG, image.free.elements(), image.free.size());
    out.writeCounted(Encoding.INT, image.retired.elements(), image.retired.size());
    out.writeCounted(Encoding.INT, image.links.elements(), image.links.size());
    out.writeInt(image.archetypes.size());
    for (SavedArchetype archetype : image.archetypes) {
      out.writeInt(archetype.rows());
      out.writeInt(archetype.types().size());
      int shared = 0;
      for (SavedType type : archetype.types()) {
        type(type);
        if (type.isShared()) {
          out.writeInt(archetype.sharedRows().get(shared++));
        }
      }
    }
  }

  private void signals() throws IOException {
    out.writeInt(image.inboxes.size());
    for (Map.Entry<Image.Method, List<Image.Signal>> inbox : image.inboxes.entrySet()) {
      method(inbox.getKey());
      queue(inbox.getValue());
    }
    queue(image.forListeners);
    out.writeLong(image.nextTicket);
    out.writeInt(image.timers.size());
    for (Image.Timer timer : image.timers) {
      out.writeLong(timer.ticket());
      out.writeLong(Double.doubleToLongBits(timer.due()));
      signal(timer.signal());
    }
  }

  private void values() throws IOException {
    for (SavedType type : image.types) {
      out.writeInt(type.defaultRow);
      out.writeArray(Encoding.LONG, type.bits.elements(), type.bits.size());
      for (int field = 0; field < type.arrays.length; field++) {
        out.writeArray(type.fields.get(field).encoding(), type.arrays[field], type.rows);
      }
    }
  }

  private void marks() throws IOException {
    out.writeInt(image.marks.size());
    for (Map.Entry<Image.Method, long[]> marks : image.marks.entrySet()) {
      method(marks.getKey());
      out.writeCounted(Encoding.LONG, marks.getValue(), marks.getValue().length);
    }
  }

  private void states() throws IOException {
    out.writeInt(image.states.size());
    for (Map.Entry<String, byte[]> state : image.states.entrySet()) {
      out.writeString(state.getKey());
      out.writeBytes(state.getValue());
    }
  }

  private void renames() throws IOException {
    if (image.renames == null) {
      out.writeInt(Format.NULL);
      return;
    }
    out.writeInt(image.renames.size());
    for (Image.Rename rename : image.renames) {
      out.writeString(rename.name());
      out.writeString(rename.former());
    }
  }

  private void paces() throws IOException {
    out.writeInt(image.paces.size());
    for (Map.Entry<String, Image.Pace> pace : image.paces.entrySet()) {
      out.writeString(pace.getKey());
      out.writeInt(pace.getValue().isOff() ? 1 : 0);
      out.writeLong(Double.doubleToLongBits(pace.getValue().owed()));
    }
  }

  private void queue(List<Image.Signal> signals) throws IOException {
    out.writeInt(signals.size());
    for (Image.Signal signal : signals) {
      signal(signal);
    }
  }

  private void signal(Image.Signal signal) throws IOException {
    out.writeLong(signal.addressee());
    type(signal.type());
  }

  private void type(SavedType type) throws IOException {
    out.writeInt(requireNonNull(numbers.get(type)));
  }

  private void method(Image.Method method) throws IOException {
    out.writeString(method.processor());
    out.writeString(method.name());
  }
}

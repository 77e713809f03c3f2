package dev.phalanx.internal.image;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.spi.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Reads an image, and refuses one that no world could have written. Names stay strings: nothing
 * here loads a class.
 */
public final class ImageReader {
  private final Image image = new Image();
  private final BlockInput in;
  private final TypeCursors cursors = new TypeCursors();

  private ImageReader(BlockInput in) {
    this.in = in;
  }

  /** The source names the file or stream in errors. */
  public static Image read(InputStream stream, String source, FileKind kind) throws IOException {
    ImageReader reader =
        new ImageReader(new BlockInput(requireNonNull(stream, "in is null"), source, kind));
    reader.image.kind = kind;
    reader.clock();
    reader.types();
    reader.entities();
    reader.signals();
    reader.values();
    reader.marks();
    reader.states();
    reader.renames();
    reader.paces();
    if (kind == FileKind.BUNDLE) {
      reader.image.roots.addAll((int[]) reader.in.readCounted(Encoding.INT, "roots"));
    }
    reader.in.require(reader.in.remaining() == 0, "there is data after its last section");
    ImageCheck.verify(reader.image, reader.in);
    reader.image.isWhole = true;
    return reader.image;
  }

  private void clock() throws IOException {
    image.schema = in.readName();
    image.tickIndex = in.readLong();
    image.time = Double.longBitsToDouble(in.readLong());
    image.delta = Float.intBitsToFloat(in.readInt());
  }

  private void types() throws IOException {
    for (int left = in.readCount(16, "types"); left > 0; left--) {
      String name = in.readName();
      int code = in.readInt();
      in.require(code >= 0 && code <= Format.SPARSE_FRAGMENT, "a type is of an unknown kind");
      List<SavedField> fields = fields(0);
      Kind kind = code == Format.SPARSE_FRAGMENT ? Kind.FRAGMENT : Format.KINDS.get(code);
      boolean isSparse = code == Format.SPARSE_FRAGMENT || kind == Kind.SPARSE_TAG;
      image.types.add(new SavedType(name, kind, isSparse, fields));
    }
  }

  private List<SavedField> fields(int depth) throws IOException {
    in.require(depth <= Format.MAX_DEPTH, "a field is nested too deeply");
    List<SavedField> fields = new ArrayList<>();
    for (int left = in.readCount(12, "fields"); left > 0; left--) {
      fields.add(field(depth));
    }
    return fields;
  }

  private SavedField field(int depth) throws IOException {
    String name = in.readName();
    int code = in.readInt();
    Encoding encoding =
        Arrays.stream(Encoding.values())
            .filter(known -> known.code == code)
            .findFirst()
            .orElseThrow(() -> in.corrupt("a field has an unknown encoding"));
    List<String> constants = new ArrayList<>();
    for (int left = in.readCount(4, "enum constants"); left > 0; left--) {
      constants.add(in.readName());
    }
    List<SavedField> parts = encoding.code > Encoding.CODEC.code ? fields(depth + 1) : List.of();
    in.require(
        switch (encoding) {
          case CODEC -> depth == 0;
          case LIST, SET -> parts.size() == 1;
          case MAP -> parts.size() == 2;
          case RECORD -> depth > 0;
          case BOXED -> depth > 0 && parts.size() == 1 && parts.get(0).encoding().isPrimitive();
          default -> true;
        },
        "a field has parts that do not fit its encoding");
    return new SavedField(name, encoding, constants, parts);
  }

  private void entities() throws IOException {
    image.freshGeneration = in.readInt();
    image.living.addAll((long[]) in.readCounted(Encoding.LONG, "entities"));
    image.free.addAll((long[]) in.readCounted(Encoding.LONG, "free slots"));
    image.retired.addAll((int[]) in.readCounted(Encoding.INT, "retired slots"));
    image.links.addAll((int[]) in.readCounted(Encoding.INT, "links"));
    int unplaced = image.living.size();
    for (int left = in.readCount(8, "archetypes"); left > 0; left--) {
      int rows = in.readInt();
      in.require(
          rows > 0 && rows <= unplaced,
          "an archetype claims more rows than there are entities, or none");
      unplaced -= rows;
      image.archetypes.add(archetype(rows));
    }
    in.require(unplaced == 0, "some entities are in no archetype");
  }

  private SavedArchetype archetype(int rows) throws IOException {
    Set<SavedType> types = new LinkedHashSet<>();
    IntList sharedRows = new IntList();
    for (int left = in.readCount(4, "types of an archetype"); left > 0; left--) {
      SavedType type = type();
      in.require(
          type.kind != Kind.SIGNAL && type.kind != Kind.STATE && types.add(type),
          "an archetype has a type that no entity can have, or one type twice");
      if (type.isShared()) {
        sharedRows.add(sharedRow(type, in.readInt()));
      }
    }
    SavedArchetype archetype = new SavedArchetype(rows, List.copyOf(types), sharedRows);
    cursors.next(archetype);
    return archetype;
  }

  // Shared values are numbered as they are first mentioned, so their count cannot be inflated.
  private int sharedRow(SavedType type, int row) throws IOException {
    in.require(type.isShared() && row >= 0 && row <= type.rows, "a shared value is out of order");
    type.rows = Math.max(type.rows, row + 1);
    return row;
  }

  private void signals() throws IOException {
    for (int left = in.readCount(12, "receivers"); left > 0; left--) {
      in.require(image.inboxes.put(method(), queue()) == null, "a receiver is listed twice");
    }
    image.forListeners.addAll(queue());
    image.nextTicket = in.readLong();
    for (int left = in.readCount(28, "delayed signals"); left > 0; left--) {
      image.timers.add(
          new Image.Timer(in.readLong(), Double.longBitsToDouble(in.readLong()), signal()));
    }
  }

  private void values() throws IOException {
    for (SavedType type : image.types) {
      int defaultRow = in.readInt();
      type.defaultRow = defaultRow == SavedType.NO_ROW ? defaultRow : sharedRow(type, defaultRow);
      if (type.isSparse) {
        int words = cursors.total(type);
        Arrays.stream((long[]) in.readArray(Encoding.LONG, words, "words of sparse bits"))
            .forEach(type::addWord);
        type.rows = type.kind == Kind.FRAGMENT ? type.countBefore(words) : 0;
      } else if (type.kind == Kind.FRAGMENT || type.kind == Kind.CHUNK) {
        type.rows = cursors.total(type);
      } else if (type.kind == Kind.STATE) {
        type.rows = 1;
      }
      for (int field = 0; field < type.arrays.length; field++) {
        type.arrays[field] = in.readArray(type.fields.get(field).encoding(), type.rows, "values");
      }
    }
  }

  private void marks() throws IOException {
    for (int left = in.readCount(12, "change marks"); left > 0; left--) {
      image.marks.put(method(), (long[]) in.readCounted(Encoding.LONG, "words of change marks"));
    }
  }

  private void states() throws IOException {
    for (int left = in.readCount(8, "saved states"); left > 0; left--) {
      in.require(
          image.states.put(in.readName(), (byte[]) in.readCounted(Encoding.BYTE, "bytes")) == null,
          "a state is listed twice");
    }
  }

  private void renames() throws IOException {
    int count = in.version() == 1 ? Format.NULL : in.readInt();
    if (count != Format.NULL) {
      image.renames = new LinkedHashSet<>();
      for (int left = in.checkCount(count, 8, "renames"); left > 0; left--) {
        image.renames.add(new Image.Rename(in.readName(), in.readName()));
      }
    }
  }

  private void paces() throws IOException {
    for (int left = in.version() == 1 ? 0 : in.readCount(16, "paces"); left > 0; left--) {
      in.require(
          image.paces.put(
                  in.readName(),
                  new Image.Pace(in.readInt() != 0, Double.longBitsToDouble(in.readLong())))
              == null,
          "a processor or group is listed twice");
    }
  }

  private List<Image.Signal> queue() throws IOException {
    List<Image.Signal> signals = new ArrayList<>();
    for (int left = in.readCount(12, "signals"); left > 0; left--) {
      signals.add(signal());
    }
    return signals;
  }

  private Image.Signal signal() throws IOException {
    long addressee = in.readLong();
    SavedType type = type();
    in.require(type.kind == Kind.SIGNAL, "a queue holds something that is no signal");
    return new Image.Signal(addressee, type, type.rows++);
  }

  private SavedType type() throws IOException {
    int number = in.readInt();
    in.require(
        number >= 0 && number < image.types.size(), "it mentions a type that it does not list");
    return image.types.get(number);
  }

  private Image.Method method() throws IOException {
    return new Image.Method(in.readName(), in.readName());
  }
}

package dev.phalanx.internal.image;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Snapshot;
import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.collect.LongList;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a snapshot or a bundle. It holds handles and orders, never chunk ids or type ids.
 */
public final class Image implements Snapshot {
  /** A signal whose payload is a row of its type. */
  public record Signal(long addressee, SavedType type, int row) {}

  /** A delayed signal. */
  public record Timer(long ticket, double due, Signal signal) {}

  /** A processor's method. */
  public record Method(String processor, String name) {
    @Override
    public String toString() {
      return processor + "." + name;
    }
  }

  /** A {@code @Renamed} that the saving world had. A field's or constant's name is qualified. */
  public record Rename(String name, String former) {}

  /** A processor or group that is switched off, or is part of the way through an interval. */
  public record Pace(boolean isOff, double owed) {}

  public FileKind kind = FileKind.SNAPSHOT;
  public String schema = "";

  /** Null if the file is of format 1, which did not record them. */
  public @Nullable Set<Rename> renames;

  public long tickIndex;
  public double time;
  public float delta;

  /** The types that the rest mentions, and the fields of processors and subsystems. */
  public final List<SavedType> types = new ArrayList<>();

  public final List<SavedArchetype> archetypes = new ArrayList<>();

  // Between them, these three name each slot of the entity table once.
  public final LongList living = new LongList();
  public final LongList free = new LongList();
  public final IntList retired = new IntList();
  public int freshGeneration;

  /** Child index, parent index, and 1 if the child detaches; siblings are in order. */
  public final IntList links = new IntList();

  public final Map<Method, List<Signal>> inboxes = new LinkedHashMap<>();
  public final List<Signal> forListeners = new ArrayList<>();
  public final List<Timer> timers = new ArrayList<>();
  public long nextTicket;

  /**
   * For each method with {@code changed}, the rows that it has yet to see, in whole words for each
   * archetype. Where {@link #isFormat1}, the chunks, numbered in order.
   */
  public final Map<Method, long[]> marks = new LinkedHashMap<>();

  /** What each {@code Lifecycle.save} wrote. */
  public final Map<String, byte[]> states = new LinkedHashMap<>();

  /** By name. */
  public final Map<String, Pace> paces = new TreeMap<>();

  /** A bundle's roots, by their slots. */
  public final IntList roots = new IntList();

  /** Stands for the world that it was captured from, without keeping that alive. */
  public @Nullable Object origin;

  /** That world's buffers by type id, for the next capture. */
  public @Nullable SavedType[] buffers = {};

  /** What a timeline keeps beside it, which no file holds. */
  public @Nullable Object unsaved;

  /** False while a capture is under way, and after one has failed. */
  public boolean isWhole;

  /** Whether it was first saved in format 1, even if it has been written again since. */
  public boolean isFormat1() {
    return renames == null;
  }

  public int slots() {
    return living.size() + free.size() + retired.size();
  }

  public void clear() {
    isWhole = false;
    unsaved = null;
    types.clear();
    archetypes.clear();
    living.clear();
    free.clear();
    retired.clear();
    links.clear();
    inboxes.clear();
    forListeners.clear();
    timers.clear();
    marks.clear();
    states.clear();
    paces.clear();
  }

  public static Image readFrom(Path file) throws IOException {
    return SnapshotFiles.read(file, FileKind.SNAPSHOT);
  }

  public static Image readFrom(InputStream in) throws IOException {
    return ImageReader.read(in, "The stream", FileKind.SNAPSHOT);
  }

  /** Returns a snapshot's image, or throws if it cannot be used. */
  public static Image of(Snapshot snapshot) {
    Image image = (Image) requireNonNull(snapshot, "snapshot is null");
    if (!image.isWhole) {
      throw new IllegalStateException(
          "This snapshot is empty, because snapshotInto failed on it. Take another.");
    }
    return image;
  }

  @Override
  public void writeTo(Path file) throws IOException {
    SnapshotFiles.write(of(this), file);
  }

  @Override
  public void writeTo(OutputStream out) throws IOException {
    ImageWriter.write(of(this), out);
  }

  @Override
  public long hash() {
    return ImageHash.of(of(this));
  }

  @Override
  public Optional<Difference> firstDifference(Snapshot other) {
    return ImageFacts.firstDifference(of(this), of(other));
  }

  @Override
  public String toString() {
    return "Snapshot[" + schema + ", tick " + tickIndex + ", " + living.size() + " entities]";
  }
}

package dev.phalanx.processor.model;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import dev.phalanx.annotations.OnGone;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/**
 * A field of a data type, or of a record nested in one.
 *
 * @param path the field names from the declared type inwards
 * @param children a nested record's components, or an inline class's fields
 * @param contents what an object holds, if it can be saved with no codec
 */
public record FieldModel(
    List<String> path,
    Route route,
    TypeName type,
    TypeName erasure,
    Storage storage,
    List<FieldModel> children,
    Saving saving,
    Indexing indexing,
    Optional<Contents> contents) {
  /**
   * How code gets at a field of a value.
   *
   * @param read what follows the dot, such as {@code x}, {@code x()} or {@code getX()}
   * @param setter the method that assigns it, if it is not assigned directly
   * @param isFinal whether it cannot be assigned, so that the object in it is filled instead
   */
  public record Route(String read, Optional<String> setter, boolean isFinal) {
    public Route(String read, Optional<String> setter) {
      this(read, setter, false);
    }
  }

  /**
   * The inside of an array or collection, or of a record that is an element of one.
   *
   * @param parts the element, the key and the value, or the components
   */
  public record Contents(Form form, List<FieldModel> parts) {}

  /** How the parts are arranged. An array counts as a list. */
  public enum Form {
    LIST,
    SET,
    MAP,
    RECORD
  }

  /** How a field is kept. */
  public enum Storage {
    PRIMITIVE,
    ENTITY,
    ENUM,
    OBJECT,
    RECORD,
    INLINE
  }

  /**
   * What snapshots need to know of a field.
   *
   * @param formerPaths whole earlier paths
   * @param formerConstants an enum's earlier constant names, each with its present name
   */
  public record Saving(
      boolean isTransient, List<String> formerPaths, SortedMap<String, String> formerConstants) {}

  /** A field's {@code @Indexed}, and the element of its {@code @EntityId}. */
  public record Indexing(boolean isIndexed, OnGone onGone) {
    public static final Indexing NONE = new Indexing(false, OnGone.KEEP);
  }

  /**
   * Whether the runtime keeps an index on it or on a field inside it, as {@code onGone} needs one
   * too.
   */
  public boolean reachesIndex() {
    return flattened().anyMatch(field -> !field.indexing.equals(Indexing.NONE));
  }

  /** The name in its own class. */
  public String name() {
    return path.get(path.size() - 1);
  }

  /** The path as in {@code location.x}. */
  public String dotted() {
    return String.join(".", path);
  }

  /** The path as in {@code locationX}. */
  public String getter() {
    StringBuilder name = new StringBuilder(path.get(0));
    path.subList(1, path.size()).forEach(part -> name.append(Words.capitalize(part)));
    return name.toString();
  }

  public String setter() {
    return "set" + Words.capitalize(getter());
  }

  /** Whether it is stored as its children. */
  public boolean isNested() {
    return storage == Storage.RECORD || storage == Storage.INLINE;
  }

  boolean canChangeInPlace() {
    return storage == Storage.OBJECT && !erasure.equals(ClassName.get(String.class));
  }

  /** This field, kept as one reference. */
  public FieldModel asObject() {
    return new FieldModel(
        path, route, type, erasure, Storage.OBJECT, List.of(), saving, indexing, contents);
  }

  /** This field and all those inside it. */
  public Stream<FieldModel> flattened() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(FieldModel::flattened));
  }

  Stream<FieldModel> leaves() {
    return flattened().filter(field -> !field.isNested());
  }
}

package dev.phalanx.internal.access;

import dev.phalanx.Entities;
import dev.phalanx.internal.names.SourceName;
import dev.phalanx.spi.DataType;
import org.jspecify.annotations.Nullable;

/** The errors for wrong calls on entities and types, kept out of the hot paths that throw them. */
public final class Misuse {
  public static final String NULL_PART =
      "A part is null. Pass a value, a class, a Template or ChildOf.parent(..).";

  private Misuse() {}

  public static RuntimeException dead(long entity) {
    return new IllegalArgumentException(
        entity == Entities.NONE
            ? "Entities.NONE names no entity. Pass a handle that spawn returned."
            : "Entity "
                + Entities.toString(entity)
                + " (handle "
                + entity
                + ") is not alive: it was destroyed, or was never spawned in this world. Check first: in a processor with a lookup's has(entity) or Entities.isAlive, and elsewhere with world.isAlive.");
  }

  public static RuntimeException reserved(long entity) {
    return new IllegalArgumentException(
        "Entity "
            + Entities.toString(entity)
            + " is reserved, and will not exist until its commands.build is applied. Pass its values to build, or record commands.set or commands.add after that.");
  }

  public static RuntimeException deadInArray(String call, int index, long entity) {
    return new IllegalArgumentException(
        call
            + " changed nothing, because of element "
            + index
            + " of its array. "
            + dead(entity).getMessage());
  }

  public static RuntimeException lacks(long entity, DataType type) {
    return new IllegalArgumentException(
        "Entity "
            + Entities.toString(entity)
            + " has no "
            + type
            + ". Check has(..) first, or give it one with add(..).");
  }

  public static RuntimeException noData(DataType type) {
    return new IllegalArgumentException(
        type + " is a tag and has no value to get. Use has(entity, " + type + ".class).");
  }

  public static RuntimeException cycle(long child, long parent) {
    return new IllegalArgumentException(
        "Entity "
            + Entities.toString(parent)
            + " cannot be the parent of "
            + Entities.toString(child)
            + ", because it is that entity or one of its descendants and the link would close a cycle. Detach it first with setParent(entity, Entities.NONE).");
  }

  public static RuntimeException undeclared(@Nullable Class<?> javaType, String schemaName) {
    if (javaType == null) {
      return new NullPointerException("The type is null. Pass the class of a declared type.");
    }
    return new IllegalArgumentException(
        SourceName.binary(javaType)
            + " is not declared in the schema "
            + schemaName
            + ". Annotate it (@Fragment, @Tag, @SharedFragment, @ChunkFragment or @Signal) and keep it in or below the schema's package, or include a schema that has it.");
  }

  public static RuntimeException signalAsPart(DataType type) {
    return new IllegalArgumentException(
        type
            + " is a signal, which an entity cannot have. Send it with signals("
            + type
            + ".class).");
  }

  public static RuntimeException notASignal(DataType type) {
    return new IllegalArgumentException(
        type + " is not a signal. Pass a record that is annotated @Signal.");
  }

  public static RuntimeException notAValue(DataType type, boolean isTag) {
    return new IllegalArgumentException(
        "set needs the value of a fragment or shared fragment, but was given "
            + (isTag ? "the tag " + type : type + ".class")
            + ". Use add for tags and defaults.");
  }

  public static RuntimeException chunkValue(DataType type) {
    return new IllegalArgumentException(
        type
            + " is a chunk fragment, whose value belongs to a whole chunk. Pass "
            + type
            + ".class, and change the value through a @Write parameter.");
  }

  public static RuntimeException sparseByChunk(DataType type) {
    return new IllegalArgumentException(
        type + " is sparse, so it differs from row to row. Use has(row, " + type + ".class).");
  }

  public static RuntimeException noDefault(DataType type) {
    return new IllegalArgumentException(
        type + " has no default value. Pass an instance in place of " + type + ".class.");
  }

  public static RuntimeException full(String what, int limit) {
    return new IllegalStateException(
        "A world holds at most " + limit + " " + what + ". Destroy some, or use several worlds.");
  }
}

package dev.phalanx;

/** Entity handles. A handle is a {@code long} that holds an index and a generation. */
public final class Entities {
  /** The handle that names no entity, and so the default of an entity field. */
  public static final long NONE = 0;

  private Entities() {}

  /** Returns a handle as messages print it: {@code 12v3} is index 12 in its third generation. */
  public static String toString(long entity) {
    return entity == NONE ? "NONE" : Integer.toUnsignedString((int) entity) + "v" + (entity >>> 32);
  }
}

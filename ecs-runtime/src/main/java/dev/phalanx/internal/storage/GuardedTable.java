package dev.phalanx.internal.storage;

import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.watch.RowMarker;

/**
 * The table of code around a world, whose access no compiler has checked. It is a class apart so
 * that the guard's volatile read never gets compiled into a processor's loop.
 */
public final class GuardedTable extends TableHandle {
  static final String CALL = "A lookup from of(world)";

  private final Guard guard;

  public GuardedTable(Storage storage, StoredType type, RowMarker marker) {
    super(storage, type, marker);
    guard = storage.guard;
  }

  @Override
  public boolean has(long entity) {
    guard.checkAccess(CALL);
    return super.has(entity);
  }

  @Override
  public int place(long entity) {
    guard.checkAccess(CALL);
    return super.place(entity);
  }

  @Override
  public int placeToWrite(long entity) {
    guard.checkAccess(CALL);
    return super.placeToWrite(entity);
  }
}

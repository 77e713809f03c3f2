package dev.phalanx.internal.change;

import dev.phalanx.ChildOf;
import dev.phalanx.Template;
import dev.phalanx.internal.storage.table.Archetypes;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.internal.value.PartList;
import dev.phalanx.internal.value.Prototype;
import java.util.List;

/**
 * Checks parts before anything is changed or recorded. It only reads, so any thread may call it.
 */
public final class PartCheck {
  private PartCheck() {}

  /**
   * Throws for a null, an undeclared type or a value that cannot be stored, also inside a template.
   */
  public static void check(Types types, Object part) {
    if (part instanceof Template template) {
      List<Object> parts = PartList.frozen(template.parts());
      for (int i = 0; i < parts.size(); i++) {
        check(types, parts.get(i));
      }
      for (int i = 0; i < template.children().size(); i++) {
        check(types, template.children().get(i));
      }
    } else if (!(part instanceof ChildOf)) {
      StoredType type = types.ofPart(part);
      if (part instanceof Class) {
        checked(type, part);
      }
    }
  }

  /** Returns a type, having checked that its value or class can be given to an entity. */
  static StoredType checked(StoredType type, Object part) {
    if (!(part instanceof Class)) {
      type.checkValue(part);
    } else if (type.isShared()) {
      Archetypes.checkHasDefault(type);
    }
    return type;
  }

  /** Checks a part and returns it in a form that its caller's later changes do not reach. */
  static Object keep(Types types, Object part) {
    if (part instanceof Class || Editor.isCompound(part)) {
      check(types, part);
      return part;
    }
    return types.ofPart(part).detach(part);
  }

  /** Like {@link #keep}, for a part of which many entities are each to get their own. */
  public static Object keepForMany(Types types, Object part) {
    check(types, part);
    Object frozen = Prototype.freeze(part);
    check(types, frozen);
    return frozen;
  }
}

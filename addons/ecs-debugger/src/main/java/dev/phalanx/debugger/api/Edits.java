package dev.phalanx.debugger.api;

import dev.phalanx.debugger.http.Parameters;
import dev.phalanx.debugger.http.Refusal;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The page's changes to the game: one field through {@code world.set}, or one switch. */
final class Edits {
  private static final int WITHDRAWALS = 64;
  private static final Pattern NOT_ZERO = Pattern.compile("[-+0.]*[1-9].*");

  private final Scene present;
  // A withdrawal may overtake its edit, so it is remembered and not looked for in the queue.
  private final Queue<String> withdrawn = new ConcurrentLinkedQueue<>();

  Edits(Scene present) {
    this.present = present;
  }

  /** The other kinds of type are changed in place, which no public call offers. */
  static boolean canSet(FieldOf of) {
    TypeInfo.Kind kind = of.type().kind();
    return (kind == TypeInfo.Kind.FRAGMENT || kind == TypeInfo.Kind.CONSTANT_SHARED)
        && Parsing.canParse(of.field());
  }

  /** Any thread may call it. */
  void withdraw(String ticket) {
    if (!ticket.isEmpty() && withdrawn.add(ticket) && withdrawn.size() > WITHDRAWALS) {
      withdrawn.poll();
    }
  }

  /** Leaves the type's other fields as they are now. */
  void setField(Parameters parameters) {
    if (withdrawn.contains(parameters.text("ticket"))) {
      throw Refusal.badRequest("The edit was withdrawn.");
    }
    long entity = Parsing.entity(present, parameters.text("id"));
    FieldOf target = present.names().field(parameters.text("field"));
    if (!canSet(target)) {
      throw Refusal.badRequest(
          target.path()
              + " cannot be edited. Only primitives, enums and strings can, in fragments and shared records.");
    }
    String text = parameters.json("value");
    Object value =
        text == null ? null : finite(Parsing.value(present, target, text), text, target.field());
    TypeInfo type = target.type();
    try {
      Map<String, @Nullable Object> values =
          new HashMap<>(present.inspector().valuesOf(entity, type.javaType()));
      values.put(target.field().name(), value);
      present.world().set(entity, type.create(values));
    } catch (RuntimeException e) {
      // The entity has gone or lost the type, or the type's constructor refuses the value.
      throw Refusal.badRequest(Objects.requireNonNullElse(e.getMessage(), e.toString()));
    }
  }

  void setEnabled(Parameters parameters) {
    present
        .world()
        .setEnabled(
            present.names().processorOrGroup(parameters.text("name")), parameters.count("on") != 0);
  }

  /** Java's parsers turn a number that is too large or too small into infinity or zero. */
  private static Object finite(Object value, String text, FieldInfo field) {
    double number = value instanceof Number boxed ? boxed.doubleValue() : 1;
    if (!Double.isFinite(number) || (number == 0 && NOT_ZERO.matcher(text.strip()).matches())) {
      throw Refusal.badRequest(
          "\""
              + text
              + "\" would be stored as "
              + value
              + ". Give a finite number in the range of a "
              + field.typeName()
              + ".");
    }
    return value;
  }
}

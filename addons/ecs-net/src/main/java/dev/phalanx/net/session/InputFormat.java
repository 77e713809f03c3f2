package dev.phalanx.net.session;

import static java.util.Objects.requireNonNull;

import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.TypeInfo;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import dev.phalanx.net.wire.RecordFormat;
import java.net.ProtocolException;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns inputs into bytes and back. A peer plays even its own input as the others will read it. */
final class InputFormat<I> {
  static final int MAX_BYTES = 128;

  final Input<I> absent = new Input<>(null, new byte[] {0});
  final Input<I> idle;
  final TypeInfo type;

  private final Class<? extends I> javaType;
  private final RecordFormat format;
  private final Map<String, @Nullable Object> idleFields;

  @SuppressWarnings("unchecked") // An object is of its own class.
  InputFormat(Inspector inspector, I idle) {
    javaType = (Class<? extends I>) requireNonNull(idle, "The idle input is null.").getClass();
    type =
        inspector.types().stream()
            .filter(
                declared ->
                    declared.javaType() == javaType && declared.kind() == TypeInfo.Kind.SIGNAL)
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        inspector.nameOf(javaType)
                            + " is not a signal of the schema "
                            + inspector.schemaName()
                            + ". Declare the input as a @Signal record in or below the schema's package."));
    format = new RecordFormat(type);
    idleFields = type.valuesOf(idle);
    this.idle = of(idle);
  }

  /** Throws for one that the other peers would refuse. */
  Input<I> of(I value) {
    FrameWriter body = new FrameWriter();
    format.write(
        requireNonNull(value, "The input is null. Give the idle one instead."),
        body,
        LongUnaryOperator.identity());
    if (body.size() > MAX_BYTES) {
      throw new IllegalArgumentException(
          "The input " + value + " takes " + body.size() + " bytes. Keep it to " + MAX_BYTES + ".");
    }
    try {
      return read(
          Frame.ofBody(new FrameWriter().varint(body.size() + 1).raw(body.toBytes()).toBytes()));
    } catch (ProtocolException refusal) {
      throw new IllegalArgumentException(refusal.getMessage(), refusal);
    }
  }

  Input<I> read(Frame in) throws ProtocolException {
    int start = in.position();
    int length = lengthOfNext(in);
    if (length < 0) {
      return absent;
    }
    Frame body = Frame.ofBody(in.raw(length));
    I value = javaType.cast(format.read(body, LongUnaryOperator.identity()));
    body.expectEnd();
    Map<String, @Nullable Object> fields = type.valuesOf(value);
    for (FieldInfo field : type.fields()) {
      Object held = fields.get(field.name());
      if (held != null || idleFields.get(field.name()) != null) {
        checkUsable(field, held);
      }
    }
    return new Input<>(value, in.bytesSince(start));
  }

  /** Passes over an input that is known already. */
  static void skip(Frame in) throws ProtocolException {
    in.raw(Math.max(0, lengthOfNext(in)));
  }

  private static int lengthOfNext(Frame in) throws ProtocolException {
    return (int) in.varint("the length of an input, plus one,", MAX_BYTES + 1) - 1;
  }

  // One player's NaN would spread through everyone's world, and a null would throw in every step.
  private void checkUsable(FieldInfo field, @Nullable Object value) throws ProtocolException {
    if (field.isTransient()) {
      return;
    }
    if (value == null
        || (value instanceof Number number && !Double.isFinite(number.doubleValue()))) {
      throw new ProtocolException(
          type.simpleName()
              + " has "
              + value
              + " in "
              + field.name()
              + ". An input's numbers must be finite, and only a field that is null in the idle input may be null.");
    }
    if (!field.parts().isEmpty()) {
      List<@Nullable Object> items = field.split(value);
      for (int i = 0; i < items.size(); i++) {
        checkUsable(field.parts().get(i % field.parts().size()), items.get(i));
      }
    }
  }
}

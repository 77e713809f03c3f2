package dev.phalanx.gameplay.replication;

import static java.util.Objects.requireNonNull;

import dev.phalanx.inspect.TypeInfo;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import dev.phalanx.net.wire.RecordFormat;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;

/** The listed signals. On the wire, one is the number of its type and then its fields. */
final class SignalTypes {
  private final List<RecordFormat> formats = new ArrayList<>();
  private final Map<Class<?>, Integer> numbers = new HashMap<>();
  private final FrameWriter out = new FrameWriter();

  void add(TypeInfo type, Map<String, String> description) {
    RecordFormat format = new RecordFormat(type);
    numbers.put(type.javaType(), formats.size());
    formats.add(format);
    description.put(type.name(), "signal");
    format.describe(description);
  }

  /** Returns a type's number, or throws if it is not listed. */
  int numberOf(Class<?> type) {
    Integer number = numbers.get(type);
    if (number == null) {
      throw new IllegalArgumentException(
          type + " is not a replicated signal. Declare it a @Signal, and list it on both sides.");
    }
    return number;
  }

  byte[] encode(Object signal, int maxBytes, LongUnaryOperator idOfEntity) {
    int number = numberOf(requireNonNull(signal, "signal is null").getClass());
    RecordFormat format = formats.get(number);
    out.truncate(0);
    format.write(signal, out.varint(number), idOfEntity);
    if (out.size() > maxBytes) {
      throw new IllegalArgumentException(
          "This "
              + format.type.name()
              + " takes "
              + out.size()
              + " bytes. Keep a signal to "
              + maxBytes
              + ".");
    }
    return out.toBytes();
  }

  /** Reads which type follows. */
  RecordFormat next(Frame in) throws ProtocolException {
    long number = in.varint("the type of a signal", Integer.MAX_VALUE);
    if (number >= formats.size()) {
      throw Frame.malformed("there is no type of signal with the number " + number);
    }
    return formats.get((int) number);
  }
}

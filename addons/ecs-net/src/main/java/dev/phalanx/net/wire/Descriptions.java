package dev.phalanx.net.wire;

import java.net.ProtocolException;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What two ends must agree on, as names with what each is. */
public final class Descriptions {
  private static final int MAX_DIFFERENCES = 20;

  private Descriptions() {}

  public static FrameWriter write(Map<String, String> description, FrameWriter out) {
    description.forEach((name, what) -> out.string(name).string(what));
    return out;
  }

  /** Reads the rest of a frame. */
  public static Map<String, String> read(Frame in) throws ProtocolException {
    Map<String, String> description = new TreeMap<>();
    while (in.hasMore()) {
      description.put(in.string(in.length()), in.string(in.length()));
    }
    return description;
  }

  public static String difference(
      Map<String, String> one, String oneEnd, Map<String, String> other, String otherEnd) {
    Set<String> names = new TreeSet<>(one.keySet());
    names.addAll(other.keySet());
    names.removeIf(name -> Objects.equals(one.get(name), other.get(name)));
    String shown =
        names.stream()
            .limit(MAX_DIFFERENCES)
            .map(
                name ->
                    name
                        + " is "
                        + one.getOrDefault(name, "absent")
                        + " on the "
                        + oneEnd
                        + " and "
                        + other.getOrDefault(name, "absent")
                        + " on the "
                        + otherEnd)
            .collect(Collectors.joining("; "));
    int more = names.size() - MAX_DIFFERENCES;
    return more > 0 ? shown + "; and " + more + " more" : shown;
  }
}

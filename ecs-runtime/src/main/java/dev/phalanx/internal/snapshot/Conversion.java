package dev.phalanx.internal.snapshot;

import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.image.Encoding;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a saved field's values into those of a present field, and notes what does not fit. */
record Conversion(Names names, Codecs codecs, Losses losses) {
  /** Returns null if the values do not fit. */
  @Nullable Source convert(SavedColumn from, Declaration owner, Field field) {
    Encoding saved = from.field().encoding();
    Encoding encoding = Encoding.of(field.type());
    if (saved.isCollection() && field.form() != null) {
      Object values = CollectionLoader.load(from, field, losses);
      return values == null ? null : new Source(from, values, false);
    }
    if (saved == Encoding.CODEC && field.form() != null && !codecs.has(owner, field)) {
      losses.add(from.name(), "a codec saved it, so the builder needs that codec to read it");
      return null;
    }
    if (encoding != saved) {
      Object widened = Widening.widen(from.array(), from.type().rows, saved, encoding);
      if (widened == null) {
        losses.add(
            from.name(),
            "it was saved as "
                + saved
                + ", and is now "
                + encoding
                + ", which cannot hold it unchanged");
        return null;
      }
      return new Source(from, widened, false);
    }
    return switch (encoding) {
      case ENUM -> recode(from, field);
      case CODEC -> new Source(from, decode(from, owner, field), false);
      default -> new Source(from, from.array(), false);
    };
  }

  private Source recode(SavedColumn from, Field field) {
    short[] codes = (short[]) from.array();
    List<String> saved = from.field().constants();
    List<String> constants = TypeSaver.constantsOf(field);
    if (constants.equals(saved) && field.formerConstants().isEmpty()) {
      return new Source(from, codes, false);
    }
    short[] newCodes = new short[saved.size() + 1];
    Set<String> renamed = renamedConstants(from, field);
    for (int code = 1; code < newCodes.length; code++) {
      String was = saved.get(code - 1);
      boolean stays = constants.contains(was) && !renamed.contains(was);
      int index = constants.indexOf(stays ? was : field.formerConstants().getOrDefault(was, was));
      newCodes[code] = index < 0 ? Source.LOST_CONSTANT : (short) (index + 1);
    }
    BitSet lost = new BitSet();
    short[] recoded = new short[from.type().rows];
    for (int row = 0; row < recoded.length; row++) {
      recoded[row] = newCodes[codes[row]];
      if (recoded[row] == Source.LOST_CONSTANT) {
        lost.set(codes[row] - 1);
      }
    }
    lost.stream()
        .forEach(
            index ->
                losses.add(
                    from.name() + "." + saved.get(index),
                    field.typeName() + " has no such constant"));
    return new Source(from, recoded, !lost.isEmpty());
  }

  /** Each former name is matched by itself, since several constants may have merged into one. */
  private Set<String> renamedConstants(SavedColumn from, Field field) {
    List<String> saved = from.field().constants();
    Map<String, String> renames = field.formerConstants();
    List<Names.Candidate<String, String>> candidates = new ArrayList<>();
    for (String constant : new TreeSet<>(renames.values())) {
      List<String> formers =
          renames.keySet().stream()
              .filter(former -> constant.equals(renames.get(former)))
              .collect(toList());
      for (String former : names.inForce(List.of(from.name() + "."), constant, formers)) {
        if (saved.contains(former)) {
          candidates.add(
              new Names.Candidate<>(
                  former, saved.contains(constant) ? constant : null, List.of(former)));
        }
      }
    }
    Map<String, String> matches = names.match(candidates);
    return matches.keySet().stream()
        .filter(former -> former.equals(matches.get(former)))
        .collect(Collectors.toSet());
  }

  private Object[] decode(SavedColumn from, Declaration owner, Field field) {
    byte[] @Nullable [] encoded = (byte[][]) from.array();
    Object[] decoded = new Object[from.type().rows];
    for (int row = 0; row < decoded.length; row++) {
      if (encoded[row] != null) {
        decoded[row] = codecs.decode(owner, field, encoded[row]);
      }
    }
    return decoded;
  }
}

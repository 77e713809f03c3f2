package dev.phalanx.debugger.api;

import static java.util.Objects.requireNonNull;

import dev.phalanx.debugger.http.Parameters;
import dev.phalanx.debugger.http.Refusal;
import dev.phalanx.inspect.QueryInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The page's filter: by types, by archetype and by one field's value. */
final class Search {
  private Search() {}

  /** Returns the entities that pass it and have some more types. */
  static long[] find(Scene scene, Parameters parameters, List<Class<?>> alsoRequired) {
    Names names = scene.names();
    List<Class<?>> all = new ArrayList<>(required(names, parameters));
    all.addAll(alsoRequired);
    QueryInfo query =
        scene
            .inspector()
            .query(
                all, names.classes(parameters.list("any")), names.classes(parameters.list("none")));
    long[] found =
        (parameters.text("enabled").isEmpty() ? query.withDisabled() : query)
            .page(0, Integer.MAX_VALUE);
    OptionalLong archetype = parameters.whole("archetype");
    if (archetype.isPresent()) {
      found = inArchetype(scene, archetype.getAsLong(), found);
    }
    if (parameters.text("where").isEmpty() || parameters.text("is").isEmpty()) {
      return found;
    }
    FieldOf of = names.field(parameters.text("where"));
    return scene.where(of, found, test(scene, of, parameters.text("is"), parameters.text("value")));
  }

  /** Returns the types that it requires, that of the tested field first. */
  static List<Class<?>> required(Names names, Parameters parameters) {
    Set<Class<?>> types = new LinkedHashSet<>();
    if (!parameters.text("where").isEmpty()) {
      types.add(names.field(parameters.text("where")).type().javaType());
    }
    types.addAll(names.classes(parameters.list("all")));
    return List.copyOf(types);
  }

  private static long[] inArchetype(Scene scene, long key, long[] entities) {
    long[] members = scene.inspector().entitiesOf(key);
    if (members.length == 0) {
      throw Refusal.badRequest(
          "That archetype has no entities at this step, or has a shared class, whose instance an earlier step does not know. Choose it again.");
    }
    Arrays.sort(members);
    return LongStream.of(entities)
        .filter(entity -> Arrays.binarySearch(members, entity) >= 0)
        .toArray();
  }

  private static Predicate<@Nullable Object> test(
      Scene scene, FieldOf of, String relation, String text) {
    return switch (relation) {
      case "equal" -> equalTo(scene, of, text);
      case "unequal" -> equalTo(scene, of, text).negate();
      case "below" -> beyond(scene, of, text, -1);
      case "above" -> beyond(scene, of, text, 1);
      case "containing" -> value -> value != null && Texts.whole(of.field(), value).contains(text);
      case "null" -> Objects::isNull;
      case "referring" -> {
        long entity = Parsing.entity(scene, text);
        yield value -> of.refersTo(entity, value);
      }
      default -> throw Refusal.badRequest("There is no test \"" + relation + "\".");
    };
  }

  private static Predicate<@Nullable Object> equalTo(Scene scene, FieldOf of, String text) {
    if (!Parsing.canParse(of.field())) {
      return value -> value != null && Texts.whole(of.field(), value).equals(text);
    }
    Object wanted = Parsing.value(scene, of, text);
    // A box's equals finds NaN, and the comparison takes -0 for 0.
    return value -> wanted.equals(value) || (of.field().isNumber() && compare(value, wanted) == 0);
  }

  private static Predicate<@Nullable Object> beyond(
      Scene scene, FieldOf of, String text, int side) {
    if (!of.field().isNumber()) {
      throw Refusal.badRequest(of.path() + " is not a number, so it has no order.");
    }
    Object limit = Parsing.value(scene, of, text);
    return value -> compare(value, limit) == side;
  }

  /** Returns -1, 0 or 1, or NaN if either is that. */
  private static double compare(@Nullable Object value, Object other) {
    double a = ((Number) requireNonNull(value)).doubleValue();
    double b = ((Number) other).doubleValue();
    if (value instanceof Long whole) {
      return Long.compare(whole, (Long) other);
    }
    return a == b ? 0 : Math.signum(a - b);
  }
}

package dev.phalanx.debugger.api;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.debugger.http.Parameters;
import dev.phalanx.debugger.http.Refusal;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sample of the entities that pass the page's filter, as points by two of their fields. */
final class EntityMap {
  private static final int POINTS = 3000;

  private final World world;
  private final Inspector inspector;
  private final Names names;
  private final EntitySearch search;

  EntityMap(World world, Names names, EntitySearch search) {
    this.world = world;
    inspector = world.inspect();
    this.names = names;
    this.search = search;
  }

  Json points(Parameters parameters) {
    if (parameters.text("x").isEmpty() || parameters.text("y").isEmpty()) {
      return new Json().put("total", 0).put("points", List.of());
    }
    Names.FieldOf x = axis(parameters.text("x"));
    Names.FieldOf y = axis(parameters.text("y"));
    Names.FieldOf colour =
        parameters.text("colour").isEmpty() ? null : names.field(parameters.text("colour"));
    Matches matches = search.matches(parameters, List.of(x.type().javaType(), y.type().javaType()));
    long[] entities = matches.sample(POINTS);
    @Nullable Object[] xs = coordinates(entities, x);
    @Nullable Object[] ys = coordinates(entities, y);
    List<List<@Nullable Object>> points = new ArrayList<>(entities.length);
    for (int i = 0; i < entities.length; i++) {
      String label = colour == null ? null : textOrNull(entities[i], colour);
      points.add(Arrays.asList(Entities.toString(entities[i]), xs[i], ys[i], label));
    }
    return new Json().put("total", matches.count()).put("points", points);
  }

  // The game waits meanwhile, so a fragment's other fields are left unread.
  private @Nullable Object[] coordinates(long[] entities, Names.FieldOf axis) {
    @Nullable Object[] coordinates = new Object[entities.length];
    if (axis.type().kind() != TypeInfo.Kind.FRAGMENT) {
      for (int i = 0; i < entities.length; i++) {
        coordinates[i] = valueOf(entities[i], axis);
      }
      return coordinates;
    }
    double[] numbers = new double[entities.length];
    inspector.readNumbers(axis.field(), entities, entities.length, numbers);
    // A float prints with half the digits of the same number as a double.
    boolean isFloat = axis.field().javaType() == float.class;
    for (int i = 0; i < numbers.length; i++) {
      coordinates[i] = isFloat ? (Object) (float) numbers[i] : (Object) numbers[i];
    }
    return coordinates;
  }

  private @Nullable String textOrNull(long entity, Names.FieldOf of) {
    return world.has(entity, of.type().javaType())
        ? Values.text(of.field(), valueOf(entity, of))
        : null;
  }

  private @Nullable Object valueOf(long entity, Names.FieldOf of) {
    return inspector.valuesOf(entity, of.type().javaType()).get(of.field().name());
  }

  private Names.FieldOf axis(String name) {
    Names.FieldOf axis = names.field(name);
    if (!axis.field().isNumber()) {
      throw Refusal.badRequest(name + " is not a number, so it cannot be an axis.");
    }
    return axis;
  }
}

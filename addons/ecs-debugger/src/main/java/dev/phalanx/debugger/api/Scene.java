package dev.phalanx.debugger.api;

import dev.phalanx.History;
import dev.phalanx.World;
import dev.phalanx.debugger.http.Refusal;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.QueryInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The entities that the page looks at: the game's own, or a copy of an earlier step's.
 *
 * @param history where a copy came from, and null for the present
 */
record Scene(World world, Names names, @Nullable History history) {
  static Scene present(World world, Names names) {
    return new Scene(world, names, null);
  }

  Inspector inspector() {
    return world.inspect();
  }

  boolean isPast() {
    return history != null;
  }

  long step() {
    return world.clock().index();
  }

  /** A copy has only a default for a field that it lacks, which must not be shown. */
  boolean has(FieldOf of) {
    return history == null || history.keeps(of.field());
  }

  /** Finds the entities that have a type, disabled ones too. */
  QueryInfo holders(TypeInfo type) {
    return inspector().query(List.of(type.javaType()), List.of(), List.of()).withDisabled();
  }

  long[] holders(FieldOf of) {
    return holders(of.type()).page(0, Integer.MAX_VALUE);
  }

  /** Reads one field of entities that have its type. */
  @Nullable Object[] values(FieldOf of, long... entities) {
    if (!has(of)) {
      throw Refusal.badRequest(Rewind.notKept(of));
    }
    int index = of.type().fields().indexOf(of.field());
    return inspector()
        .readValues(inspector().type(of.type().javaType()).fields().get(index), entities);
  }

  /** Returns those of some entities whose field passes a test. */
  long[] where(FieldOf of, long[] entities, Predicate<@Nullable Object> test) {
    @Nullable Object[] values = values(of, entities);
    return IntStream.range(0, entities.length)
        .filter(i -> test.test(values[i]))
        .mapToLong(i -> entities[i])
        .toArray();
  }

  /** Returns a field as text, or null if it is null. */
  @Nullable String text(FieldOf of, long entity) {
    return has(of) ? Texts.orNull(of.field(), values(of, entity)[0]) : "(not kept)";
  }

  List<@Nullable String> texts(TypeInfo type, long entity) {
    List<@Nullable String> texts = new ArrayList<>();
    names.fieldsOf(type).forEach(of -> texts.add(text(of, entity)));
    return texts;
  }

  /** Returns a living entity's types, by name. */
  List<TypeInfo> typesOf(long entity) {
    return names.entityTypes().stream().filter(type -> world.has(entity, type.javaType())).toList();
  }
}

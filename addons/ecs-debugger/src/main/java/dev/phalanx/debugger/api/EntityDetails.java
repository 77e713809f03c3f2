package dev.phalanx.debugger.api;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** One entity: its values, its family, who refers to it, and why each query passes it by. */
final class EntityDetails {
  private static final int REFERRERS = 12;

  private EntityDetails() {}

  static Json of(Scene scene, Schedule schedule, long entity, int childPage) {
    World world = scene.world();
    Json details =
        new Json()
            .put("id", Entities.toString(entity))
            .put("alive", world.isAlive(entity))
            .put("referrers", entity == Entities.NONE ? List.of() : referrers(scene, entity));
    if (!world.isAlive(entity)) {
      return details;
    }
    long[] children = world.children(entity);
    Page page = Page.of(childPage, children.length);
    return details
        .put(
            "types", scene.typesOf(entity).stream().map(type -> part(scene, entity, type)).toList())
        .put("parent", Entities.toString(world.parent(entity)))
        .put(
            "children",
            page.with(
                Arrays.stream(children, page.from(), page.to())
                    .mapToObj(Entities::toString)
                    .toList()))
        .put("mismatches", schedule.mismatches(type -> world.has(entity, type)));
  }

  private static Json part(Scene scene, long entity, TypeInfo type) {
    List<Json> fields = new ArrayList<>();
    for (FieldOf of : scene.names().fieldsOf(type)) {
      String text = scene.text(of, entity);
      fields.add(
          new Json()
              .put("path", of.path())
              .put("text", text)
              .put("editable", Edits.canSet(of) && !Texts.isCut(text)));
    }
    return new Json().put("name", scene.names().of(type.javaType())).put("fields", fields);
  }

  private static List<Json> referrers(Scene scene, long entity) {
    List<Json> fields = new ArrayList<>();
    for (FieldOf of : scene.names().fields()) {
      if (of.holdsEntities() && scene.has(of)) {
        long[] found = scene.where(of, scene.holders(of), value -> of.refersTo(entity, value));
        if (found.length != 0) {
          fields.add(
              new Json()
                  .put("path", of.path())
                  .put("total", found.length)
                  .put(
                      "first",
                      LongStream.of(found)
                          .sorted()
                          .limit(REFERRERS)
                          .mapToObj(Entities::toString)
                          .toList()));
        }
      }
    }
    return fields;
  }
}

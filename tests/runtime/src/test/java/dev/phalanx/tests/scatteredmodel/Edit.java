package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.Template;
import java.util.List;

/** What a {@link Change} does to each of its entities. */
sealed interface Edit {
  /** Gives one part, or several as a template. */
  record Add(List<Object> parts) implements Edit {
    Object part() {
      return parts.size() == 1 ? Types.copy(parts.get(0)) : template();
    }

    Template template() {
      Template.Builder template = Template.builder();
      parts.forEach(template::with);
      return template.build();
    }
  }

  record Remove(Class<?> type) implements Edit {}

  record Destroy() implements Edit {}

  default void applyTo(Store store, Entity entity) {
    if (this instanceof Add add) {
      store.add(entity, add.parts());
    } else if (this instanceof Remove remove) {
      store.remove(entity, remove.type());
    } else {
      store.destroy(List.of(entity));
    }
  }
}

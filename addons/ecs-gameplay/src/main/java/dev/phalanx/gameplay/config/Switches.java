package dev.phalanx.gameplay.config;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** What files say under {@code processors}. */
final class Switches {
  final Map<Class<?>, Boolean> values = new LinkedHashMap<>();

  private final Map<String, Set<Class<?>>> known;
  private final Map<Class<?>, Location> locations = new HashMap<>();

  Switches(Vocabulary vocabulary) {
    known = vocabulary.processors();
  }

  void add(Node.Entry section) {
    if (known.isEmpty()) {
      throw section
          .at()
          .fault(
              "This game lets no file switch processors. Remove the key, or call processors(..) on the loader's builder.");
    }
    for (Node.Entry entry : section.value().asMap(section.key())) {
      Set<Class<?>> found = known.get(entry.key());
      if (found == null) {
        throw entry.at().fault(Names.unknown("processor or group", entry.key(), known.keySet()));
      } else if (found.size() > 1) {
        throw entry
            .at()
            .fault(
                Names.quote(entry.key())
                    + " fits several processors or groups. Write more of its name.");
      }
      Class<?> type = found.iterator().next();
      Location earlier = locations.put(type, entry.at());
      if (earlier != null) {
        throw entry.at().fault("The processor " + Names.twice(entry.key(), earlier));
      }
      values.put(type, ValueType.BOOLEAN.read(entry.value(), entry.key()));
    }
  }
}

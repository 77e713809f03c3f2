package dev.phalanx.processor.ordering;

import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.ProcessorNode;
import dev.phalanx.processor.model.SchemaModel;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Names for people to read: without the package, unless two in the schema would look alike. */
public final class Labels {
  private static final int LONGEST_LIST = 8;

  private final Map<Name, String> labels = new HashMap<>();

  public Labels(SchemaModel model) {
    Set<Name> names = new HashSet<>();
    model.data().forEach(member -> names.add(member.name()));
    model.groups().forEach(group -> names.add(group.name()));
    model.outsiders().forEach(outsider -> names.add(outsider.name()));
    for (ProcessorNode processor : model.processors()) {
      names.add(processor.name());
      processor.accesses().forEach(access -> names.add(access.target()));
      names.addAll(processor.sends());
      names.addAll(processor.receives());
    }
    for (List<Name> alike : names.stream().collect(Collectors.groupingBy(Name::display)).values()) {
      alike.forEach(name -> labels.put(name, alike.size() > 1 ? name.qualified() : name.display()));
    }
  }

  public String of(Name name) {
    String label = labels.get(name);
    return label == null ? name.display() : label;
  }

  /** "A, B and C", cut short if there are very many. */
  String of(Collection<Name> names) {
    List<String> words = new ArrayList<>(names.stream().limit(LONGEST_LIST).map(this::of).toList());
    if (names.size() > LONGEST_LIST) {
      words.add((names.size() - LONGEST_LIST) + " more");
    }
    String last = words.remove(words.size() - 1);
    return words.isEmpty() ? last : String.join(", ", words) + " and " + last;
  }

  /** The value of an annotation element: {@code A.class} or <code>{A.class, B.class}</code>. */
  String literals(List<Name> names) {
    String all = names.stream().map(name -> of(name) + ".class").collect(Collectors.joining(", "));
    return names.size() == 1 ? all : "{" + all + "}";
  }
}

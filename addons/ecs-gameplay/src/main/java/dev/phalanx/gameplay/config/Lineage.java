package dev.phalanx.gameplay.config;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.Trait;
import dev.phalanx.gameplay.config.Draft.TraitUse;
import dev.phalanx.gameplay.config.Draft.TypeUse;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A config with all that it inherits. */
final class Lineage {
  final Draft draft;
  final int depth;

  /** Each trait with its merged settings, located where it was last mentioned. */
  final Map<Form<? extends Trait>, TraitUse> traits = new LinkedHashMap<>();

  /** For each type, the configs that mention it, the oldest first. */
  final Map<TypeInfo, List<Lineage>> mentions = new LinkedHashMap<>();

  /** Inherited ones first. */
  final List<Draft.Child> children = new ArrayList<>();

  /** The types that were removed here and not added again, which no trait may bring back. */
  final Map<TypeInfo, Location> removed = new LinkedHashMap<>();

  Lineage(Draft draft, @Nullable Lineage parent, Vocabulary vocabulary) {
    this.draft = draft;
    depth = parent == null ? 0 : parent.depth + 1;
    if (parent != null) {
      traits.putAll(parent.traits);
      mentions.putAll(parent.mentions);
      children.addAll(parent.children);
    }
    draft.removed.forEach(name -> remove(name, vocabulary));
    children.addAll(draft.children);
    draft.traits.forEach((form, use) -> traits.merge(form, use, Lineage::override));
    for (TypeInfo type : draft.types.keySet()) {
      List<Lineage> configs = new ArrayList<>(mentions.getOrDefault(type, List.of()));
      configs.add(this);
      mentions.put(type, configs);
      removed.remove(type);
    }
  }

  static TraitUse override(TraitUse earlier, TraitUse later) {
    Map<Setting<?>, Object> settings = new HashMap<>(earlier.settings());
    settings.putAll(later.settings());
    return new TraitUse(later.at(), settings);
  }

  /** Returns what this config itself says of a type that it mentions. */
  TypeUse own(TypeInfo type) {
    return requireNonNull(draft.types.get(type));
  }

  private void remove(Node node, Vocabulary vocabulary) {
    String name = node.asName("What is removed");
    List<TypeInfo> types =
        vocabulary.types().matching(name).stream().filter(mentions::containsKey).collect(toList());
    if (types.size() > 1) {
      throw node.at().fault(Names.quote(name) + " fits several types. Write more of its name.");
    }
    boolean wasTrait = traits.keySet().removeIf(form -> form.name.equals(name));
    boolean wasChild = children.removeIf(child -> name.equals(child.name()));
    if (types.isEmpty() && !wasTrait && !wasChild) {
      List<String> inherited = new ArrayList<>();
      traits.keySet().forEach(form -> inherited.add(form.name));
      mentions.keySet().forEach(type -> inherited.add(vocabulary.types().shortest(type)));
      children.stream().map(Draft.Child::name).filter(Objects::nonNull).forEach(inherited::add);
      throw node.at()
          .fault(
              Names.unknown("inherited trait, fragment, tag or child", name, inherited)
                  + " What a trait adds goes only with the trait.");
    }
    for (TypeInfo type : types) {
      mentions.remove(type);
      removed.put(type, node.at());
    }
  }
}

package dev.phalanx.gameplay.config;

import dev.phalanx.Trait;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One config as it was written: its names and values are checked, but it inherits nothing yet. */
final class Draft {
  final String name;
  final Location at;
  final Map<Form<? extends Trait>, TraitUse> traits = new LinkedHashMap<>();
  final Map<TypeInfo, TypeUse> types = new LinkedHashMap<>();
  final List<Child> children = new ArrayList<>();
  List<Node> removed = List.of();
  @Nullable Node parent;
  boolean isAbstract;

  /** The name of a config, or else one that is written in place. */
  record Child(Node node, @Nullable Draft inline) {
    @Nullable String name() {
      return inline == null ? node.asName("A child") : null;
    }
  }

  record TraitUse(Location at, Map<Setting<?>, Object> settings) {}

  record TypeUse(Location at, Map<String, @Nullable Object> fields) {}

  Draft(Node.Entry config, Vocabulary vocabulary, Consumer<Node> references) {
    name = config.key();
    at = config.at();
    for (Node.Entry entry : config.value().asMap("The config " + Names.quote(name))) {
      String key = entry.key();
      Node value = entry.value();
      switch (key) {
        case "parent" -> parent = value;
        case "abstract" -> isAbstract = ValueType.BOOLEAN.read(value, key);
        case "remove" -> removed = value.asList(key);
        case "traits" ->
            value.asMap(key).forEach(trait -> readTrait(trait, vocabulary, references));
        case "fragments" ->
            value.asMap(key).forEach(fragment -> readFragment(fragment, vocabulary));
        case "tags" -> value.asList(key).forEach(tag -> readTag(tag, vocabulary));
        case "children" ->
            value.asList(key).forEach(child -> readChild(child, vocabulary, references));
        default -> throw entry.at().fault(Names.unknown("config key", key, Vocabulary.CONFIG_KEYS));
      }
    }
  }

  private void readChild(Node child, Vocabulary vocabulary, Consumer<Node> references) {
    if (!(child instanceof Node.Mapping)) {
      if (child instanceof Node.Sequence || child.isNull()) {
        throw child.mismatch("A child", "the name of a config, or a map like {parent: name}");
      }
      references.accept(child);
      children.add(new Child(child, null));
      return;
    }
    Draft inline =
        new Draft(
            new Node.Entry(child.at(), name + ".children[" + children.size() + "]", child),
            vocabulary,
            references);
    if (inline.isAbstract) {
      throw child.at().fault("A child cannot be abstract. Take \"abstract\" out.");
    }
    children.add(new Child(child, inline));
  }

  private void readTrait(Node.Entry entry, Vocabulary vocabulary, Consumer<Node> references) {
    Form<? extends Trait> form = vocabulary.traits().get(entry.key());
    if (form == null) {
      throw entry.at().fault(Names.unknown("trait", entry.key(), vocabulary.traits().keySet()));
    }
    traits.put(form, new TraitUse(entry.at(), form.read(entry.value(), references)));
  }

  private void readFragment(Node.Entry entry, Vocabulary vocabulary) {
    TypeInfo type = vocabulary.types().find(entry.key(), entry.at(), false);
    if (type.kind() == TypeInfo.Kind.CHUNK && !entry.value().asMap(entry.key()).isEmpty()) {
      throw entry
          .at()
          .fault(
              entry.key()
                  + " is a chunk fragment, which starts at its defaults. Give it no values.");
    }
    use(type, new TypeUse(entry.at(), new FieldPaths(type).read(entry.value())));
  }

  private void readTag(Node tag, Vocabulary vocabulary) {
    use(
        vocabulary.types().find(tag.asName("A tag"), tag.at(), true),
        new TypeUse(tag.at(), Map.of()));
  }

  private void use(TypeInfo type, TypeUse use) {
    TypeUse earlier = types.put(type, use);
    if (earlier != null) {
      throw use.at().fault("The type " + Names.twice(type.simpleName(), earlier.at()));
    }
  }
}

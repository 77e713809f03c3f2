package dev.phalanx.gameplay.config;

import static java.util.stream.Collectors.toList;

import dev.phalanx.Template;
import dev.phalanx.Trait;
import dev.phalanx.gameplay.config.Draft.TraitUse;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns configs into templates: traits first, then the fields that files give on top of them.
 *
 * <p>The nearer config wins. So an ancestor's field gives way where a descendant's trait settings
 * change that very field.
 */
final class TemplateMaker {
  /**
   * What holds the instance of a mutable shared fragment, by the config that last gave it values.
   */
  private final Map<SharedKey, Template> shared = new HashMap<>();

  private record SharedKey(TypeInfo type, Lineage owner, Map<String, @Nullable Object> fields) {}

  /** Builds traits as one, without their validation, which must wait for the files' fields. */
  private record Unvalidated(List<Trait> traits) implements Trait {
    @Override
    public void build(Parts parts) {
      traits.forEach(trait -> trait.build(parts));
    }
  }

  Template make(Lineage config, List<Template> children) {
    String subject = "The config " + Names.quote(config.draft.name);
    return config.draft.at.attempt(subject, () -> assemble(config, children));
  }

  private Template assemble(Lineage config, List<Template> children) {
    List<Trait> traits = create(config.traits);
    Template base =
        baseOf(
            traits,
            config.mentions.keySet().stream().<Class<?>>map(TypeInfo::javaType).collect(toList()));
    config.removed.forEach(
        (type, at) -> {
          if (base.has(type.javaType())) {
            throw at.fault(
                type.simpleName() + " cannot be removed, since a trait adds it. Remove the trait.");
          }
        });
    Template.Builder builder = Template.builder().parent(flat(base.parts()));
    Map<Lineage, Template> earlierBases = new HashMap<>();
    Function<Lineage, Template> baseAt =
        ancestor ->
            earlierBases.computeIfAbsent(ancestor, absent -> baseAt(ancestor, config, base));
    config.mentions.forEach(
        (type, mentions) -> builder.parent(templateOf(type, mentions, base, baseAt)));
    children.forEach(builder::child);
    Template template = builder.build();
    traits.forEach(trait -> trait.validate(template));
    return template;
  }

  private Template templateOf(
      TypeInfo type, List<Lineage> mentions, Template base, Function<Lineage, Template> baseAt) {
    Map<String, @Nullable Object> fromTraits = fieldsOf(type, base);
    Map<String, @Nullable Object> given = new LinkedHashMap<>();
    Lineage owner = mentions.get(0);
    for (Lineage config : mentions) {
      Map<String, @Nullable Object> then =
          fromTraits.isEmpty() || baseAt.apply(config) == base
              ? fromTraits
              : fieldsOf(type, baseAt.apply(config));
      for (Map.Entry<String, @Nullable Object> field : config.own(type).fields().entrySet()) {
        String name = field.getKey();
        if (then.isEmpty() == fromTraits.isEmpty()
            && Objects.deepEquals(then.get(name), fromTraits.get(name))) {
          given.put(name, field.getValue());
          owner = config;
        }
      }
    }
    boolean mutable = type.kind() == TypeInfo.Kind.MUTABLE_SHARED;
    boolean needsValue =
        (mutable || type.kind() == TypeInfo.Kind.CONSTANT_SHARED)
            && base.get(type.javaType()) == null;
    if (given.isEmpty() && !needsValue) {
      return flat(List.of(type.javaType()));
    }
    Map<String, @Nullable Object> fields = new LinkedHashMap<>(fromTraits);
    fields.putAll(given);
    // Or an instance would have the very collections of the one that it inherits from.
    Map<String, @Nullable Object> owned = new LinkedHashMap<>(fields);
    type.fields().stream()
        .filter(field -> mutable && given.containsKey(field.name()))
        .forEach(field -> owned.put(field.name(), FieldTypes.copy(field, given.get(field.name()))));
    Template value =
        owner
            .own(type)
            .at()
            .attempt(type.simpleName(), () -> Template.builder().with(type, owned).build());
    return mutable
        ? shared.computeIfAbsent(new SharedKey(type, owner, fields), absent -> value)
        : value;
  }

  /** Returns what a config's traits would give if their settings were still an ancestor's. */
  private static Template baseAt(Lineage ancestor, Lineage config, Template base) {
    if (ancestor.traits.equals(config.traits)) {
      return base;
    }
    Map<Form<? extends Trait>, TraitUse> then = new LinkedHashMap<>();
    config.traits.forEach(
        (form, now) -> {
          TraitUse earlier = ancestor.traits.get(form);
          if (earlier != null) {
            // An abstract ancestor may leave a required setting to its descendants.
            Map<Setting<?>, Object> required = new HashMap<>(now.settings());
            required.keySet().removeIf(setting -> setting.fallback != null);
            then.put(form, Lineage.override(new TraitUse(now.at(), required), earlier));
          }
        });
    List<Class<?>> present = new ArrayList<>();
    base.parts()
        .forEach(part -> present.add(part instanceof Class<?> type ? type : part.getClass()));
    create(config.traits).forEach(trait -> present.add(trait.getClass()));
    return baseOf(create(then), present);
  }

  /** Returns what traits add, beside the classes that are present anyway. */
  private static Template baseOf(List<Trait> traits, List<Class<?>> present) {
    List<Class<?>> traitClasses = traits.stream().<Class<?>>map(Trait::getClass).collect(toList());
    Template.Builder builder = Template.builder().trait(new Unvalidated(traits));
    // As parts, their classes meet the requirements that traits have of each other.
    Stream.concat(present.stream(), traitClasses.stream()).forEach(builder::with);
    try {
      return flat(
          builder.build().parts().stream()
              .filter(part -> !traitClasses.contains(part))
              .collect(toList()));
    } catch (IllegalStateException e) {
      // Built one by one they fail in the same way, but under their own names.
      Template.Builder named = Template.builder();
      present.forEach(named::with);
      traits.forEach(named::trait);
      named.build();
      throw e;
    }
  }

  private static List<Trait> create(Map<Form<? extends Trait>, TraitUse> uses) {
    List<Trait> traits = new ArrayList<>();
    uses.forEach((form, use) -> traits.add(form.create(use.settings(), use.at())));
    return traits;
  }

  private static Template flat(List<Object> parts) {
    Template.Builder builder = Template.builder();
    parts.forEach(builder::with);
    return builder.build();
  }

  private static Map<String, @Nullable Object> fieldsOf(TypeInfo type, Template template) {
    Object value = template.get(type.javaType());
    return value == null ? Map.of() : type.valuesOf(value);
  }
}

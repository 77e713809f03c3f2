package dev.phalanx;

import dev.phalanx.internal.names.SourceName;
import dev.phalanx.internal.value.EarlyValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out a template's parts.
 *
 * <p>All traits, inherited or not, must agree with each other and with the values given beside
 * them. A value given with {@code with} overrides whatever is inherited, and an own trait's value
 * overrides an inherited {@code with}. A class never overrides a value.
 */
final class TemplateAssembly {
  private final Map<Class<?>, Object> given = new LinkedHashMap<>();
  private final Map<Class<?>, Object> inherited = new LinkedHashMap<>();
  private final Map<Class<?>, Object> displaced = new LinkedHashMap<>();
  private final Map<Class<?>, Trait> traits = new LinkedHashMap<>();
  private final Set<Class<?>> ownTraits = new HashSet<>();
  private final Map<Class<?>, Object> result = new LinkedHashMap<>();
  private final Map<Class<?>, Trait> valueSources = new HashMap<>();
  private final List<String> problems = new ArrayList<>();
  private final List<RuntimeException> causes = new ArrayList<>();

  TemplateAssembly(List<Template> parents, List<Object> parts, List<Trait> addedTraits) {
    for (Template parent : parents) {
      // Also where this parent's value comes from a trait.
      for (Object part : parent.frozenParts()) {
        Object earlier = part instanceof Class ? null : inherited.remove(Template.typeOf(part));
        if (earlier != null) {
          override(displaced, earlier);
        }
      }
      parent.ownParts.values().forEach(part -> override(inherited, part));
      traits.putAll(parent.traits);
    }
    for (Object part : parts) {
      Object earlier = given.get(Template.typeOf(part));
      if (differ(earlier, part)) {
        problems.add(conflict("with(..)", earlier, "another with(..)", part));
      }
      override(given, part);
    }
    for (Trait trait : addedTraits) {
      Trait earlier = traits.put(trait.getClass(), trait);
      if (!ownTraits.add(trait.getClass()) && !trait.equals(earlier)) {
        problems.add(nameOf(trait) + " is given twice. Keep one.");
      }
    }
  }

  Template build(List<Template> children) {
    Map<Trait, List<Class<?>>> requirements = new LinkedHashMap<>();
    for (Trait trait : traits.values()) {
      Trait.Parts parts = new Trait.Parts();
      trait.build(parts);
      parts.added.forEach(part -> addFrom(trait, part));
      requirements.put(trait, parts.required);
    }
    // The trait that displaced a value may itself have been replaced.
    displaced.forEach(
        (type, part) -> {
          if (!valueSources.containsKey(type)
              && inherited.getOrDefault(type, type) instanceof Class) {
            inherited.put(type, part);
          }
        });
    given.values().forEach(part -> override(inherited, part));
    inherited.values().forEach(part -> override(result, part));
    requirements.forEach(this::checkRequirements);
    // Only now, since a copy need not equal its original. What is inherited is in the result too.
    result.replaceAll((type, part) -> part instanceof ChildOf ? part : EarlyValue.freeze(part));
    inherited.replaceAll((type, part) -> part instanceof Class ? part : result.get(type));
    Template template = new Template(result.values(), inherited, traits, children);
    if (problems.isEmpty()) {
      traits.values().forEach(trait -> validate(trait, template));
    }
    if (!problems.isEmpty()) {
      throw new IllegalStateException(
          "The template cannot be built:\n  " + String.join("\n  ", problems),
          causes.isEmpty() ? null : causes.get(0));
    }
    return template;
  }

  private void addFrom(Trait trait, Object part) {
    Class<?> type = Template.typeOf(part);
    if (!(part instanceof Class)) {
      Trait other = valueSources.putIfAbsent(type, trait);
      if (other != null && differ(result.get(type), part)) {
        problems.add(conflict(nameOf(other), result.get(type), nameOf(trait), part));
      }
      if (ownTraits.contains(trait.getClass())) {
        inherited.remove(type);
        if (differ(given.get(type), part)) {
          problems.add(conflict("with(..)", given.get(type), nameOf(trait), part));
        }
      }
    }
    override(result, part);
  }

  private void checkRequirements(Trait trait, List<Class<?>> required) {
    for (Class<?> type : required) {
      if (!result.containsKey(type) && !traits.containsKey(type)) {
        problems.add(
            nameOf(trait)
                + " requires "
                + SourceName.simple(type)
                + ", which nothing adds. Add it with with(..) or trait(..).");
      }
    }
  }

  private void validate(Trait trait, Template template) {
    try {
      trait.validate(template);
    } catch (RuntimeException e) {
      problems.add(nameOf(trait) + " refuses it: " + e.getMessage());
      causes.add(e);
    }
  }

  private static void override(Map<Class<?>, Object> parts, Object part) {
    parts.merge(
        Template.typeOf(part), part, (earlier, later) -> later instanceof Class ? earlier : later);
  }

  private static boolean differ(@Nullable Object earlier, Object part) {
    return earlier != null
        && !(earlier instanceof Class)
        && !(part instanceof Class)
        && !earlier.equals(part);
  }

  private static String conflict(
      String first, @Nullable Object firstValue, String second, Object secondValue) {
    return SourceName.simple(secondValue.getClass())
        + " has two values: "
        + firstValue
        + " from "
        + first
        + " and "
        + secondValue
        + " from "
        + second
        + ". Let one of them add only the class, or require it.";
  }

  private static String nameOf(Trait trait) {
    String name = trait.getClass().getSimpleName();
    return name.isEmpty() ? trait.getClass().getName() : name;
  }
}

package dev.phalanx;

import static java.util.Objects.requireNonNull;

import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.TypeInfo;
import dev.phalanx.internal.value.EarlyValue;
import dev.phalanx.internal.value.PartList;
import dev.phalanx.internal.value.Prototype;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An immutable recipe for entities, usable as a part in any world that declares its types. Each
 * entity gets its own copy of the arrays, collections and maps in its fragments.
 */
public final class Template {
  private final PartList parts;

  // As given and inherited, for child templates to build on.
  final Map<Class<?>, Object> ownParts;
  final Map<Class<?>, Trait> traits;

  Template(Collection<Object> parts, Map<Class<?>, Object> ownParts, Map<Class<?>, Trait> traits) {
    this.parts = new PartList(parts);
    this.ownParts = ownParts;
    this.traits = traits;
  }

  /** Returns a builder for a template. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns one part for each type: a value, or a class for a tag or a default. A fragment is a
   * copy, so changing it leaves the template as it was.
   */
  public List<Object> parts() {
    return parts;
  }

  /** Returns whether entities get this type. */
  public boolean has(Class<?> type) {
    return frozenParts().stream().anyMatch(part -> typeOf(part) == type);
  }

  /**
   * Returns the value that entities get for a type, or null if they get none or its default. A
   * fragment is a copy.
   */
  public <T> @Nullable T get(Class<T> type) {
    return frozenParts().stream()
        .filter(part -> type.isAssignableFrom(classOf(part)))
        .findFirst()
        .map(part -> type.cast(Prototype.thaw(part)))
        .orElse(null);
  }

  @Override
  public String toString() {
    return "Template" + parts;
  }

  List<Object> frozenParts() {
    return parts.asFrozen();
  }

  static Class<?> typeOf(Object part) {
    return part instanceof Class<?> type ? type : classOf(part);
  }

  private static Class<?> classOf(Object part) {
    if (part instanceof EarlyValue early) {
      return early.javaType();
    }
    return part instanceof Prototype prototype ? prototype.javaType() : part.getClass();
  }

  static Object checkPart(Object part) {
    requireNonNull(part, "A template's part is null. Pass a value or a class.");
    if (part instanceof Template || part instanceof Trait) {
      throw new IllegalArgumentException(
          part
              + " is not a value or a class. Give a template to parent(..) and a trait to trait(..).");
    }
    return part;
  }

  /** Gathers parts and traits. */
  public static final class Builder {
    private final List<Object> parts = new ArrayList<>();
    private final List<Trait> traits = new ArrayList<>();
    private final List<Template> parents = new ArrayList<>();

    private Builder() {}

    /**
     * Adds a value, or a class for a tag or a default. A value overrides what is inherited. A
     * fragment and its collections are copied by {@link #build}.
     */
    public Builder with(Object part) {
      parts.add(checkPart(part));
      return this;
    }

    /**
     * Adds a value by its fields' names, as a loader of files would. In a class fragment, each
     * entity gets its own result of the other fields' initialisers.
     *
     * @param values as for {@link TypeInfo#create}, which also says what is thrown
     */
    public Builder with(TypeInfo type, Map<String, ? extends @Nullable Object> values) {
      Object value = type.create(values);
      List<FieldInfo> fields = type.fields();
      boolean leavesInitialisers =
          type.kind() == TypeInfo.Kind.FRAGMENT
              && !Prototype.isRecord(type.javaType())
              && values.size() < fields.size();
      return with(
          leavesInitialisers
              ? Prototype.partial(value, field -> values.containsKey(fields.get(field).name()))
              : value);
    }

    /** Adds a trait, in place of an inherited one of the same class. */
    public Builder trait(Trait trait) {
      traits.add(requireNonNull(trait, "trait is null"));
      return this;
    }

    /** Inherits a template's parts and traits. A later parent overrides an earlier one. */
    public Builder parent(Template parent) {
      parents.add(requireNonNull(parent, "parent is null"));
      return this;
    }

    /**
     * Runs the traits and returns the template.
     *
     * @throws IllegalStateException for two different values of one type, an unmet requirement or a
     *     failed validation, naming the traits
     */
    public Template build() {
      return new TemplateAssembly(parents, parts, traits).build();
    }
  }
}

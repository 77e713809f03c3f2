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
  private static final int MAX_DEPTH = 64;
  private static final int MAX_ENTITIES = 1 << 16;

  private final PartList parts;
  private final List<Template> children;
  private final int depth;
  private final long entities;

  // As given and inherited, for child templates to build on.
  final Map<Class<?>, Object> ownParts;
  final Map<Class<?>, Trait> traits;

  Template(
      Collection<Object> parts,
      Map<Class<?>, Object> ownParts,
      Map<Class<?>, Trait> traits,
      List<Template> children) {
    this.children = List.copyOf(children);
    depth = 1 + children.stream().mapToInt(child -> child.depth).max().orElse(0);
    entities = 1 + children.stream().mapToLong(child -> child.entities).sum();
    if (depth > MAX_DEPTH || entities > MAX_ENTITIES) {
      throw new IllegalStateException(
          "The template cannot be built: it has "
              + entities
              + " entities in "
              + depth
              + " levels, and the limits are "
              + MAX_ENTITIES
              + " and "
              + MAX_DEPTH
              + ". Spawn the tree in pieces.");
    }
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

  /** Returns the templates of the children that each entity gets, in order. */
  public List<Template> children() {
    return children;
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
    return "Template"
        + parts
        + (children.isEmpty() ? "" : " with " + children.size() + " children");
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

    private final List<Template> children = new ArrayList<>();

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

    /** Gives each entity a child, which is destroyed with it. Inherited children come first. */
    public Builder child(Template child) {
      if (requireNonNull(child, "child is null").has(ChildOf.class)) {
        throw new IllegalArgumentException(child + " has a parent already. Take its ChildOf out.");
      }
      children.add(child);
      return this;
    }

    /**
     * Inherits a template's parts, traits and children. A later parent overrides an earlier one.
     */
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
      List<Template> all = new ArrayList<>();
      parents.forEach(parent -> all.addAll(parent.children));
      all.addAll(children);
      return new TemplateAssembly(parents, parts, traits).build(all);
    }
  }
}

package dev.phalanx;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/** A reusable piece of a {@link Template}: the parts that give an entity one behaviour. */
public interface Trait {
  /** Adds this trait's parts, and states what it needs from the rest of the template. */
  void build(Parts parts);

  /** Checks the finished template, and throws with the reason if this trait cannot work in it. */
  default void validate(Template template) {}

  /** What a trait builds with. */
  final class Parts {
    final List<Object> added = new ArrayList<>();
    final List<Class<?>> required = new ArrayList<>();

    Parts() {}

    /** Adds a value, or a class for a tag or a default that any value elsewhere overrides. */
    public Parts add(Object part) {
      added.add(Template.checkPart(part));
      return this;
    }

    /** States that something else in the template must add this type, or be this trait. */
    public Parts require(Class<?> type) {
      required.add(requireNonNull(type, "The required type is null."));
      return this;
    }
  }
}

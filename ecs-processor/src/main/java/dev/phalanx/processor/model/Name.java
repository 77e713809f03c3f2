package dev.phalanx.processor.model;

import java.util.List;

/**
 * The name of a class or interface.
 *
 * @param packageName empty for the default package
 * @param simpleNames from the outermost class inwards
 */
public record Name(String packageName, List<String> simpleNames) implements Comparable<Name> {
  public Name {
    simpleNames = List.copyOf(simpleNames);
  }

  public static Name of(String packageName, String... simpleNames) {
    return new Name(packageName, List.of(simpleNames));
  }

  public String qualified() {
    return packageName.isEmpty() ? display() : packageName + "." + display();
  }

  /** The top-level class that is or holds this one. */
  public Name outermost() {
    return of(packageName, simpleNames.get(0));
  }

  /** The name without its package, for messages. */
  public String display() {
    return String.join(".", simpleNames);
  }

  /**
   * A generated neighbour: {@code Outer.Position} and {@code View} give {@code Outer_PositionView}.
   */
  public Name generated(String suffix) {
    return of(packageName, String.join("_", simpleNames) + suffix);
  }

  /** The public generated class whose {@code INSTANCE} describes this declaration. */
  public Name descriptor() {
    return generated("_Descriptor");
  }

  /** The generated class that holds a processor's long summary. Any other is on the descriptor. */
  public Name summary() {
    return generated("_Summary");
  }

  @Override
  public int compareTo(Name other) {
    return qualified().compareTo(other.qualified());
  }
}

package dev.phalanx.processor.model;

import java.util.List;

/** The annotated methods that a type declares, in source order, for its subclasses to follow. */
public record SourceOrder(List<String> methods) {
  /** The constant of the type's {@link Name#summary} class that holds the {@link #text}. */
  public static final String CONSTANT = "METHODS";

  public static SourceOrder parse(String text) {
    return new SourceOrder(List.of(text.split(" ", -1)));
  }

  public String text() {
    return String.join(" ", methods);
  }
}

package dev.phalanx.internal.image;

import java.util.List;

/**
 * A field as it was saved.
 *
 * @param constants an enum's names, in the order of their codes
 */
public record SavedField(String name, Encoding encoding, List<String> constants) {}

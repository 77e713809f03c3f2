package dev.phalanx.internal.image;

import java.util.List;

/**
 * A field as it was saved.
 *
 * @param constants an enum's names, in the order of their codes
 * @param parts the element, the key and the value, a record's components, or what is in a box
 */
public record SavedField(
    String name, Encoding encoding, List<String> constants, List<SavedField> parts) {
  /** Returns the part that describes the item at an index. */
  public SavedField partAt(int index) {
    return parts.get(index % parts.size());
  }
}

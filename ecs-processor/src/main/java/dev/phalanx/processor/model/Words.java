package dev.phalanx.processor.model;

/** Changes the case of identifiers, the same way in every locale. */
public final class Words {
  private Words() {}

  public static String capitalize(String word) {
    return withFirst(Character.toUpperCase(word.codePointAt(0)), word);
  }

  public static String decapitalize(String word) {
    return withFirst(Character.toLowerCase(word.codePointAt(0)), word);
  }

  private static String withFirst(int codePoint, String word) {
    return Character.toString(codePoint) + word.substring(word.offsetByCodePoints(0, 1));
  }
}

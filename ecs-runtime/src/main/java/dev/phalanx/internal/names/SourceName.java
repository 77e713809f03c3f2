package dev.phalanx.internal.names;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * A class's name as the compiler saw it.
 *
 * @param packageName empty for the default package
 * @param inPackage such as {@code Outer.Position}
 */
public record SourceName(String packageName, String inPackage) {
  private static final Map<Class<?>, SourceName> DECLARED =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** Each descriptor calls this as it is initialised. */
  public static void declare(Class<?> type, SourceName name) {
    DECLARED.put(type, name);
  }

  /** Like {@code Class.getSimpleName}, which is all there is for an undeclared class. */
  public static String simple(Class<?> type) {
    SourceName name = DECLARED.get(type);
    return name == null
        ? type.getSimpleName()
        : name.inPackage.substring(name.inPackage.lastIndexOf('.') + 1);
  }

  /** Like {@code Class.getTypeName}, which is all there is for an undeclared class. */
  public static String binary(Class<?> type) {
    SourceName name = DECLARED.get(type);
    return name == null ? type.getTypeName() : name.prefix() + name.inPackage.replace('.', '$');
  }

  /** Returns the name that files hold, in which every dollar sign is a dot. */
  public String qualified() {
    return (prefix() + inPackage).replace('$', '.');
  }

  private String prefix() {
    return packageName.isEmpty() ? "" : packageName + ".";
  }
}

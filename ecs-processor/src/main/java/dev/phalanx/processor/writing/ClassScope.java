package dev.phalanx.processor.writing;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import java.util.Set;

/**
 * Names other classes from inside one that inherits constants and member types from a user's
 * interface. Those hide imports, and JavaPoet does not know of them.
 */
record ClassScope(Set<String> inherited) {
  ClassName type(ClassName type) {
    // JavaPoet neither imports nor shortens what it takes for a class of the default package.
    return isHidden(type) ? ClassName.get("", type.canonicalName()) : type;
  }

  /** Names a static member. */
  CodeBlock member(ClassName type, String member) {
    return inherited.contains(type.packageName().split("\\.", 2)[0])
        ? StaticAccess.throughCast(type(type), member)
        : CodeBlock.of("$T.$L", type(type), member);
  }

  private boolean isHidden(ClassName type) {
    return type.simpleNames().stream().anyMatch(inherited::contains);
  }
}

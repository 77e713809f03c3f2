package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets snapshots written under an earlier name open. Goes on a declared type, a field or an enum
 * constant.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface Renamed {
  /**
   * The earlier names. A type's is qualified, or simple if only its last part changed. A field that
   * has moved gives {@code Type.field}, and a nested record the type whose fields it gathers.
   */
  String[] from();
}

package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * On a {@code long} parameter, the current entity. On a {@code long} field, a handle of some
 * entity, and on a {@code long[]} field a list of them.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface EntityId {
  /**
   * What happens when the entity that the field names is destroyed. Only for a field of a {@link
   * Fragment}, or of a record nested in one. With anything but {@code KEEP}, the field has no raw
   * array in the fragment's writable columns. A list drops the entity with {@code CLEAR} or {@code
   * REMOVE}.
   */
  OnGone onGone() default OnGone.KEEP;
}

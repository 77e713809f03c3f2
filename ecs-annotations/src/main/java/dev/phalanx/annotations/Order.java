package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A sequence in {@link Schema#order}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({})
public @interface Order {
  /** Processors or groups, each running before the next. */
  Class<?>[] value();
}

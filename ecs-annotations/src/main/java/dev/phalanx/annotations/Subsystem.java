package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * One object per world, such as a spatial grid or the input state. The world builds it with its
 * no-argument constructor, unless the builder is given an instance.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Subsystem {
  /** Marks render state: only presentation processors reach it, and it is never saved or hashed. */
  boolean presentation() default false;
}

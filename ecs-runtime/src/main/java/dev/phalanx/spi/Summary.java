package dev.phalanx.spi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** On a generated class: what a later compilation needs to know of a declaration. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Summary {
  /** One fact per string, in a form that only the annotation processor reads. */
  String[] value();
}

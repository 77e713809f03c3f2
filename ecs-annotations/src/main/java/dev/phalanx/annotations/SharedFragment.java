package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * One value for many entities. A record is constant and shared by {@code equals}; a class is
 * mutable and shared by identity. Entities with different values never share a chunk.
 *
 * <p>For {@code Team} the compiler writes {@code TeamLookup}, unless the package has a class of
 * that name.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface SharedFragment {}

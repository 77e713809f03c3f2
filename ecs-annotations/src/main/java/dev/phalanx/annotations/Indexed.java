package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Finds entities by their value in this field of a {@link Fragment}, or of a record nested in one.
 * The field is a byte, short, char, int, long, enum, {@code String} or entity.
 *
 * <p>For {@code Account.name} the compiler writes {@code AccountIndex}, with {@code firstWithName},
 * {@code withName}, {@code countWithName} and {@code forEachWithName}. Answers are current after
 * any write. The field has no raw array in {@code AccountColumns.Writable}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface Indexed {}

package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stores a field of a {@link Fragment} whose type is a plain mutable class, such as a vector or a
 * colour, as a column for each of that class's fields. The field may be final. The class needs a
 * no-argument constructor, and fields that generated code can assign.
 *
 * <p>For {@code Vector2 position} the accessors have {@code positionX()}, {@code setPositionX(x)},
 * {@code setPosition(vector)} and {@code position(out)}, which fills and returns your object.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface Inline {}

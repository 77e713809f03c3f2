package dev.phalanx.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Your word that what methods do to this class or field without {@link Write} is safe from several
 * threads at once: they only read it, or it does its own locking.
 *
 * <p>Without it, a processor or subsystem with a field that can change is used by one thread at a
 * time.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface Concurrent {}

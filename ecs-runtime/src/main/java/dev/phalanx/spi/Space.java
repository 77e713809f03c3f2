package dev.phalanx.spi;

import java.util.List;

/**
 * Describes a {@code @Spatial} query.
 *
 * @param query the annotated interface
 * @param filter its entities
 * @param position the fragment that holds their places
 * @param axes the names of two or three of its {@link DataType#fields}
 * @param cell the {@code cell} element
 * @param values what the query's getters return, in their order
 */
public record Space(
    Class<?> query,
    Filter filter,
    Class<?> position,
    List<String> axes,
    float cell,
    List<Class<?>> values) {}

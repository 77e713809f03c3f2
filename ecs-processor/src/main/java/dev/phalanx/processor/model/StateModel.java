package dev.phalanx.processor.model;

import java.util.List;

/**
 * What snapshots do with the fields of a processor or subsystem. Constants are not listed.
 *
 * @param fields those that generated code can read and assign
 * @param savedByHand those of them that are the business of its {@code save} method
 * @param transients the names of those that are left out
 * @param unsavable for each of the rest, a clause that names it and says why
 * @param savesItself whether it implements {@code Lifecycle.save}
 * @param isTransient whether the whole class is left out
 */
public record StateModel(
    List<FieldModel> fields,
    List<String> savedByHand,
    List<String> transients,
    List<String> unsavable,
    boolean savesItself,
    boolean isTransient) {}

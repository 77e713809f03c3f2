package dev.phalanx.spi;

import java.util.List;

/**
 * What snapshots do with the fields of a processor or subsystem.
 *
 * @param fields those that generated code can read and assign, each record before its components
 * @param savesItself whether the class implements {@code Lifecycle.save}
 * @param savedByHand the names of the fields that are that method's business
 * @param isTransient whether the whole class is {@code @Transient}
 * @param transients the names of the fields that are
 * @param unsavable for each field that is neither saved nor left out, a clause that says why
 */
public record State(
    List<Field> fields,
    boolean savesItself,
    List<String> savedByHand,
    boolean isTransient,
    List<String> transients,
    List<String> unsavable) {

  /** Stands for a record that is to be made from the values of its components. */
  public static final Object REBUILD = new Object();

  /** Returns the state of a class with these fields. */
  public static State of(Field... fields) {
    return new State(List.of(fields), false, List.of(), false, List.of(), List.of());
  }

  /** Returns this state with a {@code save} method, which answers for the named fields. */
  public State withSaveMethod(String... names) {
    return new State(fields, true, List.of(names), isTransient, transients, unsavable);
  }

  /** Returns this state for a class that is {@code @Transient}. */
  public State allTransient() {
    return new State(fields, savesItself, savedByHand, true, transients, unsavable);
  }

  /** Returns this state with fields that are left out. */
  public State withTransient(String... names) {
    return new State(fields, savesItself, savedByHand, isTransient, List.of(names), unsavable);
  }

  /** Returns this state with fields that make hashes and snapshots throw. */
  public State withUnsavable(String... reasons) {
    return new State(fields, savesItself, savedByHand, isTransient, transients, List.of(reasons));
  }
}

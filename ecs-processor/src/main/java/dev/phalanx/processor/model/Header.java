package dev.phalanx.processor.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * What every declaration has.
 *
 * @param isPublic whether it and all the classes around it are public
 * @param isNameable whether generated code can name it: it is neither private nor generic
 * @param formerNames qualified, from {@code @Renamed}
 */
public record Header(
    Name name, Role role, boolean isPublic, boolean isNameable, List<String> formerNames) {
  /** This header, for a broken declaration that its stand-ins must not mention. */
  public Header unnameable() {
    return new Header(name, role, isPublic, false, formerNames);
  }

  /** The top-level classes that a declaration with a role may have written for it. */
  public static List<Name> possibleNames(Name name, Role role) {
    Stream<String> suffixes =
        switch (role) {
          case FRAGMENT -> Stream.of("View", "Ref", "Columns", "Lookup", "Index", "_Column");
          case TAG, SPARSE_TAG -> Stream.of("Lookup");
          case CONSTANT_SHARED, MUTABLE_SHARED -> Stream.of("Lookup", "_Column");
          case CHUNK, SIGNAL -> Stream.of("_Column");
          case PROCESSOR -> Stream.of("_Summary");
          case QUERY -> Stream.of("Query");
          case SCHEMA -> Stream.of("Schema");
          case SUBSYSTEM, GROUP -> Stream.empty();
        };
    return Stream.concat(suffixes.map(name::generated), Stream.of(name.descriptor())).toList();
  }
}

package dev.phalanx.processor.model;

import java.util.List;

/**
 * A schema with its includes merged in. Every list is in name order, but for the inside of an
 * order.
 *
 * @param isPublic whether the generated class is public
 * @param data the data types and subsystems
 * @param subsystems which of those are subsystems
 * @param processors the members, excluded ones too
 * @param groups every group that is a member or is mentioned, excluded ones too
 * @param outsiders processors that members name in constraints but that are not members; like
 *     excluded ones, they only pass order on
 * @param excluded the processors and groups of {@code @Schema(exclude)}; a group stands for all
 *     inside it
 * @param orders the sequences of {@code @Schema(order)}
 */
public record SchemaModel(
    Name name,
    boolean isPublic,
    List<Member> data,
    List<Name> subsystems,
    List<ProcessorNode> processors,
    List<GroupNode> groups,
    List<ProcessorNode> outsiders,
    List<Name> excluded,
    List<List<Name>> orders) {

  /** A declaration that takes no part in ordering. */
  public record Member(Name name, long fingerprint) {}
}

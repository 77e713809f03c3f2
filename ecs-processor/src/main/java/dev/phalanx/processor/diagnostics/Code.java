package dev.phalanx.processor.diagnostics;

/** Every diagnostic. A number never changes its meaning, and has an entry in docs/errors.md. */
public enum Code {
  WRONG_TARGET(101),
  UNREACHABLE_TYPE(102),
  GENERIC_TYPE(103),
  TWO_ROLES(104),
  NO_CONSTRUCTOR(105),
  UNSTORABLE_FIELD(106),
  RECURSIVE_RECORD(107),
  ACCESSOR_CLASH(108),
  TAG_WITH_DATA(109),
  MISPLACED_ANNOTATION(110),
  NAME_TAKEN(111),
  HIDDEN_NAME(112),
  WRONG_REFERENCE(113),
  UNINDEXABLE_FIELD(114),

  NO_METHODS(121),
  STRAY_METHOD(122),
  UNCALLABLE_METHOD(123),
  UNKNOWN_PARAMETER(124),
  PARAMETER_OUT_OF_PLACE(125),
  TAKEN_TWICE(126),
  MATCHES_NOTHING(127),
  REQUIRED_IN_ANY(128),
  SPARSE_CHUNK_FILTER(129),
  BAD_CHUNK_FILTER(130),
  SIGNAL_COUNT(131),
  LOCALS_WITHOUT_SOURCE(132),
  BAD_QUERY_METHOD(133),

  CYCLE(201),
  PHASE_CONTRADICTION(202),
  UNSETTLED_ORDER(203),
  PRESENTATION_ORDER(204),
  GROUP_LOOP(205),
  IN_NO_SCHEMA(206),

  PARALLEL_ALIAS(301),
  PARALLEL_WRITE(302),
  KEPT_ON_ONE_THREAD(304),
  PRESENTATION_READ(311),
  PRESENTATION_WRITE(312),

  NO_DESCRIPTOR(401),
  STALE_CLASS(402),
  TOO_LATE(403),
  CANNOT_WRITE(404),
  CRASH(405);

  private final int number;

  Code(int number) {
    this.number = number;
  }

  /** The code as users see it, such as {@code PX101}. */
  public String id() {
    return "PX" + number;
  }

  public boolean isWarning() {
    return this == UNSETTLED_ORDER || this == IN_NO_SCHEMA || this == KEPT_ON_ONE_THREAD;
  }
}

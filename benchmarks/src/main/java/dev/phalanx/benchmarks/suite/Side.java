package dev.phalanx.benchmarks.suite;

import java.util.List;
import java.util.Locale;

/** Who does a workload, and in which way. */
public enum Side {
  PHALANX("Phalanx"),
  PHALANX_SCALAR("Phalanx, not vectorised"),
  PHALANX_POLLUTED("Phalanx, polluted JVM"),
  PHALANX_CHURNED("Phalanx, after churn"),
  PHALANX_COMMANDS("Phalanx, commands"),
  PHALANX_ARRAYS("Phalanx, array overloads"),
  PHALANX_BULK("Phalanx, whole chunks"),
  PHALANX_SPARSE("Phalanx, sparse"),
  PHALANX_WATCHED("Phalanx, watched"),
  PHALANX_INLINE("Phalanx, inline vectors"),
  PHALANX_STILL("Phalanx, moved trees only"),
  PHALANX_THREADS("Phalanx, several threads"),
  PHALANX_LOD("Phalanx, level of detail"),
  PHALANX_WIDE("Phalanx, bubbles of twice the radius"),
  ARRAYS("plain arrays"),
  ARRAYS_CHUNKED("arrays in chunks"),
  OBJECTS("objects"),
  ARTEMIS("Artemis"),
  ARTEMIS_POOLED("Artemis, pooled"),
  DOMINION("Dominion"),
  ASHLEY("Ashley"),
  FLEKS("Fleks");

  public static final List<Side> PEERS = List.of(ARTEMIS, ARTEMIS_POOLED, DOMINION, ASHLEY, FLEKS);

  private final String label;

  Side(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /**
   * Returns phalanx, arrays, objects or a peer's name, by which sides are picked on the command
   * line.
   */
  public String family() {
    return name().replaceFirst("_.*", "").toLowerCase(Locale.ROOT);
  }

  /** Returns what this side adds to the JVM's default flags. */
  public List<String> jvmFlags() {
    return this == PHALANX_SCALAR ? List.of("-XX:-UseSuperWord") : List.of();
  }
}

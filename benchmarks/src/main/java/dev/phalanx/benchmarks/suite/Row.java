package dev.phalanx.benchmarks.suite;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A line of the table: what Phalanx does, what it is compared with, and its goals. */
public record Row(
    String name, String title, Measurement subject, @Nullable Baseline baseline, List<Goal> goals) {
  /** Returns the peers' cases, if a goal compares with them. */
  public List<Case> peers() {
    if (subject instanceof Case own
        && goals.stream().anyMatch(goal -> goal.kind() == Goal.Kind.BEATS_PEERS)) {
      return Side.PEERS.stream()
          .filter(own.workload().sides()::containsKey)
          .map(peer -> own.workload().by(peer, own.entities()))
          .toList();
    }
    return List.of();
  }

  /** Returns all that must be measured for this row. */
  public List<Measurement> measurements() {
    List<Measurement> all = new ArrayList<>(List.of(subject));
    if (baseline != null) {
      baseline.measurements().forEach(all::add);
    }
    all.addAll(peers());
    return all;
  }

  /** Returns whether a name is this row's, or its first words. */
  public boolean isNamedBy(String words) {
    return (name + "-").startsWith(words + "-");
  }

  /** Works out a goal's ratio or amount, if what it needs was measured. */
  public Optional<Double> figure(Goal goal, Map<String, Score> scores) {
    return Optional.ofNullable(scores.get(subject.id()))
        .map(Score::value)
        .flatMap(
            own ->
                switch (goal.kind()) {
                  case BEATS_PEERS ->
                      bestPeer(scores)
                          .map(peer -> scores.get(peer.id()))
                          .map(peer -> peer.value() / own);
                  case BEATS_BASELINE -> baselineScore(scores).map(base -> base.value() / own);
                  case NEAR_BASELINE -> baselineScore(scores).map(base -> own / base.value());
                  case AMOUNT -> Optional.of(own);
                });
  }

  /** Returns the fastest of the peers that were measured. */
  public Optional<Case> bestPeer(Map<String, Score> scores) {
    return peers().stream()
        .filter(peer -> scores.containsKey(peer.id()))
        .min(Comparator.comparingDouble(peer -> requireNonNull(scores.get(peer.id())).value()));
  }

  public Optional<Score> baselineScore(Map<String, Score> scores) {
    return baseline == null ? Optional.empty() : baseline.score(scores);
  }
}

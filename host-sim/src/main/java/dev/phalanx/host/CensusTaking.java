package dev.phalanx.host;

import dev.phalanx.Locals;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.host.config.BehaviourView;
import dev.phalanx.host.internal.state.Census;

/**
 * Counts the agents for the gates. It shares nothing with {@link HostRequests}, so the two overlap.
 */
@Processor(group = Stages.Hosting.class, before = HostProcessor.class)
final class CensusTaking {
  @ForEach(parallel = true)
  void countAgents(BehaviourView behaviour, Census.Tally tally) {
    tally.count(behaviour.state());
  }

  @Execute
  void sumAgents(Locals<Census.Tally> tallies, @Write Census census) {
    census.sum(tallies);
  }
}

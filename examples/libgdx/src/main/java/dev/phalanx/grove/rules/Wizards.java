package dev.phalanx.grove.rules;

import dev.phalanx.annotations.Query;
import dev.phalanx.grove.data.WizardRef;
import dev.phalanx.host.space.TransformView;

/** The player. There is always exactly one, dead or alive, so {@code single()} finds it. */
@Query
public interface Wizards {
  WizardRef wizard();

  TransformView at();
}

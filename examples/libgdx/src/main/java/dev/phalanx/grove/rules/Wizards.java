package dev.phalanx.grove.rules;

import dev.phalanx.annotations.Query;
import dev.phalanx.grove.data.WizardRef;
import dev.phalanx.host.space.TransformView;

/** The player, for those who chase or meet it. */
@Query
interface Wizards {
  WizardRef wizard();

  TransformView at();
}

package dev.phalanx.grove;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.grove.data.Item;
import dev.phalanx.grove.data.WizardRef;
import dev.phalanx.grove.rules.WizardsQuery;
import java.nio.file.Path;
import java.util.List;

/** Makes saved wizards for tests. */
public final class Saves {
  private Saves() {}

  /** Saves a wizard with three hearts, seven coins, two potions and a scroll. */
  public static void writeVeteran(Path file) {
    try (Match match = new Match(new RecordingBackend())) {
      WizardRef wizard = WizardsQuery.of(match.world).single().wizard();
      wizard.setHearts(3);
      wizard.setCoins(7);
      wizard.bag().addAll(List.of(Item.POTION, Item.SCROLL, Item.POTION));
      assertThat(match.save(file)).isEqualTo("Saved the wizard.");
    }
  }
}

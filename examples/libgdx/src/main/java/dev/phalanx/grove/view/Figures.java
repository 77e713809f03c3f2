package dev.phalanx.grove.view;

import dev.phalanx.annotations.Query;
import dev.phalanx.grove.data.LookView;
import dev.phalanx.grove.data.SpriteView;
import dev.phalanx.host.space.TransformView;

/** All that is drawn, apart from what hosts put into the backend. Pooled entities do not match. */
@Query
public interface Figures {
  LookView look();

  SpriteView sprite();

  TransformView at();
}

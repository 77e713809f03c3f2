package dev.phalanx.gameplay.lod;

import dev.phalanx.Trait;

/** Puts a template's entities under level of detail. */
public record LodTrait() implements Trait {
  @Override
  public void build(Parts parts) {
    parts.add(LodPosition.class).add(LodTime.class).add(LodTurn.class).add(LodCohort.NEWCOMERS);
  }
}

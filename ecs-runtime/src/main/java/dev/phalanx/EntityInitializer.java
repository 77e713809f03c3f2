package dev.phalanx;

/** Sets up the entity of a {@link Commands#spawn(Template, EntityInitializer)}. */
@FunctionalInterface
public interface EntityInitializer {
  /**
   * Runs at the flush, with the template's children in place, and may make any direct call on
   * entities. Observers hear of the entity only afterwards, as it then is. If this throws, they
   * never do, and the entity is gone.
   */
  void initialize(long entity, World world);
}

package dev.phalanx.tests.scatteredmodel;

/** A filter of the model, on masks of {@link Types}. */
record Filter(int all, int any, int none) {
  static Filter of(Class<?>... all) {
    return new Filter(Types.mask(all), 0, 0);
  }

  Filter withAny(Class<?>... types) {
    return new Filter(all, Types.mask(types), none);
  }

  Filter without(Class<?>... types) {
    return new Filter(all, any, Types.mask(types));
  }

  boolean matches(int types) {
    return (types & all) == all && (any == 0 || (types & any) != 0) && (types & none) == 0;
  }
}

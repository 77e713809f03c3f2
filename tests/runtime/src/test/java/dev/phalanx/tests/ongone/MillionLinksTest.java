package dev.phalanx.tests.ongone;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.World;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Recursion would overflow the stack here, and quadratic work would never end. */
class MillionLinksTest {
  private static final int MILLION = 1_000_000;

  private final World world = GameSchema.builder().threads(1).build();
  private final long star = world.spawn(Doomed.class);

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void holdersAreCleared() {
    long[] fans = aMillion(new Admires(star));

    world.destroy(star);

    AdmiresLookup admires = AdmiresLookup.of(world);
    assertThat(LongStream.of(fans).allMatch(fan -> admires.idol(fan) == Entities.NONE)).isTrue();
  }

  @Test
  void holdersLoseTheFragment() {
    aMillion(new Hunts(star));
    assertThat(HuntsIndex.of(world).countWithPrey(star)).isEqualTo(MILLION);

    world.destroy(star);

    assertThat(world.count(Hunts.class)).isEqualTo(0);
    assertThat(world.count()).isEqualTo(MILLION);
  }

  @Test
  void holdersAreDestroyed() {
    aMillion(new PartOf(star));

    world.destroy(star);

    assertThat(world.count()).isEqualTo(0);
  }

  @Test
  void holdersComeAndGoOneByOneWhileTheFirstIsAskedFor() {
    long[] hunters = aMillion(Hunts.class);
    HuntsLookup.Writable hunts = HuntsLookup.Writable.of(world);
    HuntsIndex index = HuntsIndex.of(world);
    int wrong = 0;

    for (int i = MILLION - 1; i >= 0; i--) {
      hunts.setPrey(hunters[i], star);
      wrong += index.firstWithPrey(star) == hunters[i] ? 0 : 1;
    }
    for (long hunter : hunters) {
      wrong += index.firstWithPrey(star) == hunter ? 0 : 1;
      hunts.setPrey(hunter, Entities.NONE);
    }

    assertThat(wrong).isEqualTo(0);
  }

  @Test
  void aChainGoesFromTheDestroyedLinkOn() {
    long[] chain = chain();

    world.destroy(chain[10]);

    assertThat(world.count(PartOf.class)).isEqualTo(10);
    assertThat(world.isAlive(chain[9])).isTrue();
  }

  @Test
  void aCycleGoesWhole() {
    long[] chain = chain();
    world.add(star, new PartOf(chain[MILLION - 1]));

    world.commands().destroy(chain[MILLION / 2]);
    world.flush();

    assertThat(world.count()).isEqualTo(0);
  }

  private long[] aMillion(Object part) {
    return world.spawnMany(Template.builder().with(part).build(), MILLION);
  }

  private long[] chain() {
    long[] chain = aMillion(PartOf.class);
    PartOfLookup.Writable parts = PartOfLookup.Writable.of(world);
    for (int i = 0; i < MILLION; i++) {
      parts.setWhole(chain[i], i == 0 ? star : chain[i - 1]);
    }
    return chain;
  }
}

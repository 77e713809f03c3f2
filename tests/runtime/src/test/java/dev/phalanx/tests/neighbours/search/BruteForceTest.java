package dev.phalanx.tests.neighbours.search;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Spatial;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Schema
interface Game {}

record Vector(float x, float y, float z) {}

@Fragment
record Body(Vector at, int label) {}

@Tag(sparse = true)
record Hidden() {}

@Tag
record Marked() {}

@Fragment
record Probe(float x, float y, float z, float radius, int k, int number) {}

@Query(none = Hidden.class)
@Spatial(
    value = Body.class,
    cell = 2,
    axes = {"at.x", "at.y"})
interface Flat {
  BodyView body();
}

@Query(none = Hidden.class)
@Spatial(
    value = Body.class,
    cell = 2,
    axes = {"at.x", "at.y", "at.z"})
interface Deep {
  BodyView body();
}

/** One neighbour, as a cursor shows it. */
record Hit(long entity, int label, float dx, float dy, float dz, float distanceSquared) {}

/** What the three searches of one probe found. */
record Answers(List<Hit> within, List<Hit> nearest, List<Hit> nearestOdd) {
  static Answers of(Probe p, FlatQuery.Near near) {
    Answers answers = new Answers(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    near.within(p.x(), p.y(), p.radius());
    walk(near, answers.within);
    near.nearest(p.x(), p.y(), p.radius(), p.k());
    walk(near, answers.nearest);
    near.nearest(p.x(), p.y(), p.radius(), p.k(), other -> other.body().label() % 2 == 1);
    walk(near, answers.nearestOdd);
    return answers;
  }

  static Answers of(Probe p, DeepQuery.Near near) {
    Answers answers = new Answers(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    near.within(p.x(), p.y(), p.z(), p.radius());
    walk(near, answers.within);
    near.nearest(p.x(), p.y(), p.z(), p.radius(), p.k());
    walk(near, answers.nearest);
    near.nearest(p.x(), p.y(), p.z(), p.radius(), p.k(), other -> other.body().label() % 2 == 1);
    walk(near, answers.nearestOdd);
    return answers;
  }

  private static void walk(FlatQuery.Near near, List<Hit> hits) {
    while (near.next()) {
      hits.add(
          new Hit(
              near.entity(),
              near.body().label(),
              near.dx() + 0f,
              near.dy() + 0f,
              0,
              near.distanceSquared()));
    }
  }

  private static void walk(DeepQuery.Near near, List<Hit> hits) {
    while (near.next()) {
      hits.add(
          new Hit(
              near.entity(),
              near.body().label(),
              near.dx() + 0f,
              near.dy() + 0f,
              near.dz() + 0f,
              near.distanceSquared()));
    }
  }
}

@Subsystem
@Concurrent
final class Results {
  @Transient final Answers[] flat = new Answers[BruteForceTest.PROBES];
  @Transient final Answers[] deep = new Answers[BruteForceTest.PROBES];
}

@Processor
final class Probing {
  @ForEach(parallel = true)
  void probe(ProbeView probe, FlatQuery.Near flat, DeepQuery.Near deep, Results results) {
    results.flat[probe.number()] = Answers.of(probe.get(), flat);
    results.deep[probe.number()] = Answers.of(probe.get(), deep);
  }
}

/** Holds every search to a scan of all entities, while they come, go, move and hide. */
class BruteForceTest {
  static final int PROBES = 16;

  private static final float OPEN = Float.POSITIVE_INFINITY;
  private static final float[] RADII = {0, 0.1f, 1, 2, 3, 5, 13, 25, 40, 1e4f, 2e9f, 1e25f, OPEN};
  private static final int[] KS = {0, 1, 1, 2, 7, 150, Integer.MAX_VALUE};

  /** How coordinates are strewn. */
  enum Layout {
    EVEN,
    /** Whole numbers, so that many lie on a rim or a seam, and many tie. */
    LATTICE,
    TENTHS,
    ONE_SPOT,
    PILES,
    OUTLIERS,
    TOWNS,
    THIN,
    /** With gaps of many empty rows. */
    BANDS,
    FAR_OFF,
    EVERY_SCALE;

    float coordinate(Random random) {
      return switch (this) {
        case EVEN -> random.nextFloat(-30, 30);
        case LATTICE -> random.nextInt(-20, 21);
        case TENTHS -> random.nextInt(40) * 0.1f;
        case ONE_SPOT -> 3;
        case PILES -> random.nextInt(8) == 0 ? random.nextFloat(4) : random.nextInt(2);
        case OUTLIERS -> random.nextFloat(-30, 30) * (random.nextInt(100) == 0 ? 4e7f : 1);
        case TOWNS -> random.nextInt(2) * 1e5f + (float) random.nextGaussian() * 5;
        case THIN -> random.nextFloat(-1e5f, 1e5f);
        case BANDS -> random.nextInt(2) * 120 + random.nextFloat(3);
        case FAR_OFF -> 1e9f + random.nextInt(20) * 64;
        case EVERY_SCALE -> Math.scalb(random.nextFloat(-1, 1), random.nextInt(-150, 129));
      };
    }
  }

  private final Map<Long, Body> bodies = new LinkedHashMap<>();
  private final Set<Long> hidden = new HashSet<>();
  private Random random = new Random(0);
  private Vector torus = new Vector(OPEN, OPEN, OPEN);
  private int hits;

  @ParameterizedTest
  @EnumSource
  void onAPlane(Layout layout) {
    for (int size : new int[] {0, 3, 300, 1_500}) {
      run(layout, size, 6);
    }
    assertThat(hits).isGreaterThan(10_000);
  }

  @ParameterizedTest
  @EnumSource
  void onATorus(Layout layout) {
    for (Vector lengths :
        List.of(new Vector(40, 30, 20), new Vector(3, 0.7f, 5), new Vector(25, OPEN, 1e6f))) {
      torus = lengths;
      run(layout, 700, 5);
    }
    assertThat(hits).isGreaterThan(10_000);
  }

  @ParameterizedTest
  @EnumSource(names = {"EVEN", "TOWNS"})
  void whileRowsAreSortedAndThreadsBuild(Layout layout) {
    run(layout, 10_000, 4);
    assertThat(hits).isGreaterThan(10_000);
  }

  private void run(Layout layout, int size, int rounds) {
    random = new Random(Objects.hash(layout.ordinal(), size, torus.x()));
    bodies.clear();
    hidden.clear();
    try (World world =
        GameSchema.builder()
            .threads(3)
            .wrap(Flat.class, torus.x(), torus.y())
            .wrap(Deep.class, torus.x(), torus.y(), torus.z())
            .build()) {
      long[] probes = world.spawnMany(Template.builder().with(Probe.class).build(), PROBES);
      FlatQuery.Near flat = FlatQuery.near(world);
      DeepQuery.Near deep = DeepQuery.near(world);
      for (int i = 0; i < size; i++) {
        spawn(world, layout);
      }
      for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < PROBES; i++) {
          world.set(probes[i], probe(layout, i));
        }
        world.tick(1);
        Results results = world.subsystem(Results.class);
        for (int i = 0; i < PROBES; i++) {
          Probe probe = world.get(probes[i], Probe.class);
          check(probe, false, results.flat[i]);
          check(probe, true, results.deep[i]);
          assertThat(Answers.of(probe, flat)).isEqualTo(results.flat[i]);
          assertThat(Answers.of(probe, deep)).isEqualTo(results.deep[i]);
        }
        change(world, layout);
      }
      assertWhole(world);
    }
  }

  /** Makes changes of one kind only, so that each kind has to outdate the index by itself. */
  private void change(World world, Layout layout) {
    int kind = random.nextInt(5);
    List<Long> all = new ArrayList<>(bodies.keySet());
    Collections.shuffle(all, random);
    for (long entity : all.subList(0, (all.size() + 9) / 10)) {
      switch (kind) {
        case 0 -> spawn(world, layout);
        case 1 -> {
          world.destroy(entity);
          bodies.remove(entity);
        }
        case 2 -> {
          bodies.put(entity, body(layout));
          world.set(entity, bodies.get(entity));
        }
        case 3 -> world.add(entity, Marked.class);
        default -> {
          world.add(entity, Hidden.class);
          hidden.add(entity);
        }
      }
    }
  }

  private void spawn(World world, Layout layout) {
    Body body = body(layout);
    bodies.put(world.spawn(body), body);
  }

  private Body body(Layout layout) {
    return new Body(
        new Vector(layout.coordinate(random), layout.coordinate(random), layout.coordinate(random)),
        random.nextInt(1_000));
  }

  private Probe probe(Layout layout, int number) {
    Layout where =
        number % 4 == 0 ? Layout.values()[random.nextInt(Layout.values().length)] : layout;
    Vector at = body(where).at();
    return new Probe(
        at.x(),
        at.y(),
        at.z(),
        RADII[random.nextInt(RADII.length)],
        KS[random.nextInt(KS.length)],
        number);
  }

  private void check(Probe probe, boolean hasDepth, Answers answers) {
    Comparator<Hit> closestFirst =
        Comparator.comparingDouble(Hit::distanceSquared).thenComparingLong(Hit::entity);
    List<Hit> expected =
        bodies.entrySet().stream()
            .filter(body -> !hidden.contains(body.getKey()))
            .map(body -> hit(body.getKey(), body.getValue(), probe, hasDepth))
            .filter(hit -> hit.distanceSquared() <= probe.radius() * probe.radius())
            .sorted(closestFirst)
            .toList();
    String what = probe + " on " + torus + " among " + bodies.size() + (hasDepth ? " in 3D" : "");
    assertWithMessage("within, %s", what)
        .that(answers.within().stream().sorted(closestFirst).toList())
        .isEqualTo(expected);
    assertWithMessage("nearest, %s", what)
        .that(answers.nearest())
        .isEqualTo(expected.stream().limit(probe.k()).toList());
    assertWithMessage("nearest that pass, %s", what)
        .that(answers.nearestOdd())
        .isEqualTo(expected.stream().filter(hit -> hit.label() % 2 == 1).limit(probe.k()).toList());
    hits += expected.size();
  }

  private Hit hit(long entity, Body body, Probe probe, boolean hasDepth) {
    float dx = way(probe.x(), body.at().x(), torus.x());
    float dy = way(probe.y(), body.at().y(), torus.y());
    float dz = hasDepth ? way(probe.z(), body.at().z(), torus.z()) : 0;
    return new Hit(entity, body.label(), dx, dy, dz, dx * dx + dy * dy + dz * dz);
  }

  private static float way(float from, float to, float length) {
    if (length == OPEN) {
      return to - from + 0f;
    }
    float straight = modulo(to, length) - modulo(from, length);
    return (Math.abs(straight) > length / 2 ? straight - Math.copySign(length, straight) : straight)
        + 0f;
  }

  private static float modulo(float value, float length) {
    return value % length + (value % length < 0 ? length : 0);
  }
}

package dev.phalanx.tests.originals;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Saves.throughBytes;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Codec;
import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Transient;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Schema
interface Game {}

@Fragment
record Serial(int number) {}

/** Its constructor changes what it is given, so running it twice shows. */
record Step(int length) {
  Step {
    length++;
  }
}

@Signal
record Push(Step step, @Transient @Nullable Object cause) {}

@Signal
@SuppressWarnings("ArrayRecordComponent")
record Samples(float[] values) {}

@SharedFragment
@SuppressWarnings("ArrayRecordComponent")
record Curve(float[] points) {}

@SharedFragment
record Look(int model, @Transient int gpuId) {}

@SharedFragment
record Skin(@Transient String texture) {
  Skin {
    requireNonNull(texture, "no texture");
  }
}

/** Equal by its number alone. */
@SharedFragment
record Faction(int number, String motto) {
  @Override
  public boolean equals(Object other) {
    return other instanceof Faction that && number == that.number;
  }

  @Override
  public int hashCode() {
    return number;
  }
}

@SharedFragment
class Herd {
  Step pace = new Step(0);
}

@ChunkFragment
class Stride {
  Step longest = new Step(0);
}

@Query
interface All {
  SerialView serial();
}

@Processor
class Hearing {
  @Transient final List<Object> heard = new ArrayList<>();

  @OnSignal
  void push(Push push) {
    heard.add(push);
  }

  @OnSignal
  void drain(Samples samples) {
    heard.add(samples.values()[0]);
    samples.values()[0] = 0;
  }
}

class OriginalsTest {
  private static final Codec<float[]> FLOATS =
      new Codec<>() {
        @Override
        public void write(float[] values, DataOutput out) throws IOException {
          out.writeFloat(values[0]);
        }

        @Override
        public float[] read(DataInput in) throws IOException {
          return new float[] {in.readFloat()};
        }
      };

  private final Hearing hearing = new Hearing();
  private final World world =
      GameSchema.builder().processor(hearing).codec(float[].class, FLOATS).build();
  private final World other = GameSchema.builder().codec(float[].class, FLOATS).build();

  @AfterEach
  void close() {
    world.close();
    other.close();
  }

  @Test
  void waitingAndDelayedSignalsComeBackAsTheyWere() {
    Push now = new Push(new Step(1), "wind");
    Push later = new Push(new Step(5), "rain");
    world.signals(Push.class).broadcast(now);
    world.signals(Push.class).sendAfter(Entities.NONE, later, 1);
    Snapshot snapshot = world.snapshot();
    world.tick(1);
    world.restore(snapshot);
    world.tick(1);
    assertThat(hearing.heard).containsExactly(now, later, now, later).inOrder();
  }

  @Test
  void aSignalWhoseContentsWereChangedComesBackFromItsBytes() {
    world.signals(Samples.class).broadcast(new Samples(new float[] {3}));
    Snapshot snapshot = world.snapshot();
    world.tick(1);
    world.restore(snapshot);
    world.tick(1);
    assertThat(hearing.heard).containsExactly(3f, 3f);
  }

  @Test
  void sharedRecordsKeepTheirIdentityAndTransientFieldsInAnyWorld() {
    Curve curve = new Curve(new float[] {1});
    world.spawn(new Serial(1), new Look(1, 11));
    world.spawn(new Serial(2), curve);
    long third = world.spawn(new Serial(3), new Look(1, 33));
    Snapshot snapshot = world.snapshot();
    world.spawn(new Serial(4), curve);
    long expected = world.hash();
    for (World target : List.of(world, other)) {
      target.restore(snapshot);
      assertThat(target.hash()).isEqualTo(snapshot.hash());
      assertThat(target.get(third, Look.class)).isEqualTo(new Look(1, 33));
      target.spawn(new Serial(4), curve);
      assertThat(target.hash()).isEqualTo(expected);
    }
  }

  @Test
  void recordsInsideSharedAndChunkClassesAreNotConstructedAgain() {
    long entity = world.spawn(new Herd(), Stride.class);
    world.get(entity, Herd.class).pace = new Step(4);
    world.get(entity, Stride.class).longest = new Step(8);
    Snapshot snapshot = world.snapshot();
    world.get(entity, Herd.class).pace = new Step(100);
    world.restore(snapshot);
    assertThat(world.get(entity, Herd.class).pace.length()).isEqualTo(5);
    assertThat(world.get(entity, Stride.class).longest.length()).isEqualTo(9);
  }

  @Test
  void worldsWithDifferentPastsAgreeOnTheSameBytes() {
    long entity = world.spawn(new Serial(1), new Faction(1, "saved"), new Look(1, 11));
    world.spawn(
        new Serial(2), new Faction(1, "saved"), new Look(1, 22), new Curve(new float[] {2}));
    Snapshot bytes = throughBytes(world.snapshot());
    other.spawn(new Faction(1, "abandoned"));
    other.spawn(new Faction(2, "abandoned"));
    for (World target : List.of(world, other)) {
      target.restore(bytes);
      assertThat(target.get(entity, Faction.class).motto()).isEqualTo("saved");
      assertThat(target.get(target.spawn(new Faction(2, "new")), Faction.class).motto())
          .isEqualTo("new");
    }
    assertThat(other.hash()).isEqualTo(world.hash());
  }

  @Test
  void aSaveThatAConstructorWouldRefuseDoesNotReplaceOneThatOpens(@TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("save.phx");
    world.snapshot().writeTo(file);
    world.spawn(new Skin("fur"));
    assertThat(assertThrows(IOException.class, () -> world.snapshot().writeTo(file)))
        .hasMessageThat()
        .containsMatch("would not open.*Skin.*no texture");
    world.restore(Snapshot.readFrom(file));
    assertThat(world.count()).isEqualTo(0);
  }
}

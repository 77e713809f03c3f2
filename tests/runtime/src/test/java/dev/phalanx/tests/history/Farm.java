package dev.phalanx.tests.history;

import dev.phalanx.Commands;
import dev.phalanx.Tick;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.List;

/** A game with each way to store a value and to write one. No value ever comes back. */
@Schema
interface Farm {}

enum Mood {
  CALM,
  CROSS
}

@Fragment
record Place(float x, double y, @EntityId long friend) {}

@Fragment
class Barn {
  final List<Integer> bales = new ArrayList<>();
  String label = "";
  Mood mood = Mood.CALM;
  @Transient int scratch;
}

@Fragment(sparse = true)
record Fever(int degrees) {}

@SharedFragment
record Herd(int number) {}

@SharedFragment
class Weather {
  int wind;
}

@ChunkFragment
class Field {
  long ploughed;
}

@Fragment
record Tool(Object handle, int wear) {}

@SharedFragment
class Secret {
  private final int code;

  Secret(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }
}

@Processor
class Drifting {
  @ForEach(parallel = true)
  void drift(PlaceRef place, @EntityId long animal, Tick tick) {
    if ((animal + tick.index()) % 3 == 0) {
      place.setX(place.x() + 1);
    }
  }
}

@Processor(after = Drifting.class)
class Grazing {
  @ForEach(parallel = true)
  void graze(PlaceRef place, @EntityId long animal, Tick tick) {
    if ((animal + tick.index()) % 5 == 0) {
      place.setX(place.x() + 100);
      place.setY(place.y() + 1);
    }
  }
}

@Processor(after = Grazing.class, flushAfter = true)
class Breeding {
  @ForEach
  void breed(PlaceView place, @EntityId long animal, Tick tick, Commands commands) {
    int step = (int) tick.index();
    switch (Math.floorMod((int) animal * 31 + step * 17, 41)) {
      case 0 -> commands.destroy(animal);
      case 1 -> commands.spawn(new Place(step, 0, animal), new Herd(step), Field.class);
      case 2, 3 -> commands.add(animal, new Fever(step * 1000));
      case 4 -> commands.remove(animal, Fever.class);
      case 5 -> commands.add(animal, new Herd(step));
      case 6 -> commands.set(animal, new Place(place.x(), place.y() + 0.5, place.friend()));
      default -> {}
    }
  }
}

@Processor(after = Breeding.class)
class Tending {
  @ForEach
  void stack(BarnRef barn, @EntityId long entity, Tick tick) {
    if ((entity + tick.index()) % 4 == 0) {
      barn.bales().add((int) tick.index());
    } else if ((entity + tick.index()) % 9 == 0) {
      barn.setLabel("day " + tick.index());
      barn.setMood(Mood.CROSS);
    }
  }

  @ForEach
  void worsen(FeverRef fever, Tick tick) {
    fever.setDegrees(fever.degrees() + (int) (tick.index() % 2));
  }

  @ForEachChunk
  void blow(@Write Weather weather, Tick tick) {
    weather.wind = (int) tick.index() / 3;
  }

  @ForEachChunk
  void plough(@Write Field field, Tick tick) {
    field.ploughed = tick.index() / 2;
  }
}

@Processor(autoRegister = false)
class Herding {
  @ForEach
  void herd(PlaceRef place) {
    place.setY(place.y() + 1);
  }
}

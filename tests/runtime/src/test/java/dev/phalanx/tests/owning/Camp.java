package dev.phalanx.tests.owning;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Fragments with each sort of field that entities could come to share. */
@Schema
interface Camp {
  final class Texture {}

  record Pocket(String name, List<String> coins) {}

  @Fragment
  class Health {
    int points;
  }

  @Fragment
  class Bag {
    int gold;
    List<String> items = new ArrayList<>();
  }

  @Fragment
  @SuppressWarnings("ArrayRecordComponent") // Its copies are what is tested.
  record Coat(int size, Pocket pocket, int[][] patches) {}

  @Fragment
  record Box(Object content) {}

  @Fragment
  class Dice {
    Random random = new Random(1);
  }

  @Fragment
  class Cup {
    Random[] dice = {new Random(1)};
  }

  @Fragment
  class Skin {
    static final Texture PLAIN = new Texture();

    Texture texture = PLAIN;
    List<Texture> decals = new ArrayList<>();
  }

  @SharedFragment
  class Tent {
    List<String> sleepers = new ArrayList<>();
  }

  @Query
  interface Living {
    Camp_HealthView health();
  }
}

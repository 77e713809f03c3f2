package dev.phalanx.watching;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Signals;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Tag;

/** A small game with fused, signalling, watching, hand-run and left-out processors. */
@Schema
interface Farm {}

@Fragment
record Height(float metres) {}

@Fragment
record Water(float litres) {}

@Fragment
record Coin(int value) {}

@Tag(sparse = true)
record Ripe() {}

@Signal
record Sold() {}

@ChunkFragment
class Soil {
  int richness = 7;
}

@Processor
class Raining {
  @ForEach(parallel = true)
  void rain(WaterRef water) {
    water.setLitres(water.litres() + 1);
  }
}

@Processor
class Growing {
  @ForEach(parallel = true)
  void grow(WaterView water, HeightRef height) {
    height.setMetres(height.metres() + water.litres());
  }
}

@Processor(phase = Phase.FRAME_END)
class Selling {
  @Execute
  void sell(Commands commands, Signals<Sold> sold) {
    commands.spawn(new Coin(1), Ripe.class);
    sold.broadcast(new Sold());
    sold.sendAfter(Entities.NONE, new Sold(), 1);
  }
}

@Processor(phase = Phase.FRAME_END)
class Auditing {
  int visits;

  @ForEach(changed = Soil.class)
  void audit(Soil soil) {
    visits++;
  }
}

@Processor(phase = Phase.FRAME_END, modes = Mode.SERVER)
class Serving {
  @Execute
  void serve() {}
}

@Processor(autoRegister = false)
class Weeding {
  @Execute
  void weed() {}
}

package dev.phalanx.tests.commands;

import dev.phalanx.Commands;
import dev.phalanx.Reservations;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import java.util.function.BiConsumer;

@Schema
interface Game {}

@Fragment
record Serial(int number) {}

@Fragment
record Note(String text) {}

@Fragment
class Armour {
  int points = 7;
}

@Tag
record Frozen() {}

@Query
interface Numbered {
  SerialView serial();
}

@Query(all = Frozen.class)
interface Cold {
  SerialView serial();
}

/** Lets a test put its own code into the processors below. */
@Subsystem
@Concurrent
class Script {
  interface Row {
    void run(long entity, int number, Commands commands);
  }

  Row eachRow = (entity, number, commands) -> {};
  BiConsumer<Reservations, Commands> once = (reservations, commands) -> {};
}

@Processor(autoRegister = false)
class EachRow {
  @ForEach(parallel = true)
  void run(@EntityId long entity, SerialView serial, Script script, Commands commands) {
    script.eachRow.run(entity, serial.number(), commands);
  }
}

@Processor(autoRegister = false)
class Once {
  @Execute
  void run(Script script, Reservations reservations, Commands commands) {
    script.once.accept(reservations, commands);
  }
}

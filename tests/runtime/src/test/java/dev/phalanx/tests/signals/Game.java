package dev.phalanx.tests.signals;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

@Schema
interface Game {}

@Signal
record Siren(int number) {}

/** Sent by the processors of a tick. */
@Signal
record Chime(int number) {}

@Fragment
record Ear(int heard) {}

@Tag
record Deaf() {}

@Tag(sparse = true)
record Asleep() {}

@Processor
class Hearing {
  @OnSignal(none = {Deaf.class, Asleep.class})
  void hear(Siren siren, EarRef ear) {
    ear.setHeard(ear.heard() * 10 + siren.number());
  }
}

@Processor
class EveryTick {
  final List<Integer> numbers = new ArrayList<>();
  final List<Long> addressees = new ArrayList<>();

  @OnSignal
  void hear(Siren siren, @EntityId long addressee) {
    numbers.add(Objects.checkIndex(siren.number(), Integer.MAX_VALUE));
    addressees.add(addressee);
  }
}

@Processor(autoRegister = false)
class Seldom {
  final List<Integer> numbers = new ArrayList<>();

  @OnSignal
  void hear(Siren siren) {
    numbers.add(siren.number());
  }
}

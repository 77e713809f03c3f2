package dev.phalanx.battle.scenario;

import dev.phalanx.battle.data.UnitType;
import dev.phalanx.battle.data.Weapon;
import dev.phalanx.battle.scenario.Scenario.Regiment;
import dev.phalanx.battle.scenario.Scenario.Unit;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.CRC32;

/** Tells scenarios apart by their values, not by how their files are written. */
final class Fingerprint {
  private final CRC32 checksum = new CRC32();

  private Fingerprint() {}

  static long of(Scenario scenario) {
    Fingerprint print = new Fingerprint();
    scenario.armies().forEach(army -> print.add(army.name(), army.colour()));
    for (List<Regiment> regiments : List.of(scenario.line(), scenario.support())) {
      print.add("regiments", regiments.size());
      for (Regiment regiment : regiments) {
        print.add("regiment", regiment.files(), regiment.ranks());
        print.add(regiment.unit());
      }
    }
    return print.checksum.getValue();
  }

  private void add(Unit unit) {
    UnitType type = unit.type();
    add(unit.name());
    add(
        type.name(),
        type.health(),
        type.speed(),
        type.spacing(),
        type.sight(),
        type.standOff(),
        type.sleep());
    Weapon weapon = unit.weapon();
    if (weapon != null) {
      add(
          weapon.missile(),
          weapon.range(),
          weapon.damage(),
          weapon.period(),
          weapon.missileSpeed(),
          weapon.blast());
    }
    if (unit.crew() != null) {
      add(unit.crew());
    }
  }

  /** Takes numbers as bits, since their text differs between JDKs. */
  private void add(String name, double... numbers) {
    checksum.update((name + "\n").getBytes(StandardCharsets.UTF_8));
    for (double number : numbers) {
      checksum.update(ByteBuffer.allocate(Double.BYTES).putDouble(number).array());
    }
  }
}

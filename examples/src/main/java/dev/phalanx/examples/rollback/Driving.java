package dev.phalanx.examples.rollback;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

@Processor
class Driving {
  @ForEach
  void drive(CarRef car, Pedal pedal) {
    car.setSpeed(car.speed() + pedal.push);
    car.setDistance(car.distance() + car.speed());
  }
}

package demo;

import dev.phalanx.*;
import dev.phalanx.annotations.*;

@Schema interface Game {}
@Fragment record Body(Vectr location, int mass) {} // javac
@Query interface Bodies { BodyView body(); }
@Processor class Fall {
  @ForEach void fall(BodyRef body, BodiesQuery others) { body.setMass(others.count()); }
  GameSchema schema;
}

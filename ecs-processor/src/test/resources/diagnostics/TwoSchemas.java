package demo;

import dev.phalanx.*;
import dev.phalanx.annotations.*;

@Schema interface Game {}
@Schema interface Editor {}
@Fragment record Position(float x) {}
@Fragment record Velocity(float x) {}
@Processor class Movement { @ForEach void move(PositionRef p, VelocityView v) {} }
@Processor class Steering { @ForEach void steer(VelocityRef v, PositionView p) {} } // PX201

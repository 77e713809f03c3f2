package demo;

import dev.phalanx.*;
import dev.phalanx.annotations.*;
import java.util.*;

class Vec { float x, y; }
class Angle { private float radians; }
class Turn extends Angle {}
class Stamp { final int id = 1; }
class Sized { float size; Sized(float size) {} }
class Risky { Risky() throws Exception {} }
abstract class Shape { float area; }
class Matrix { final float[] cells = new float[16]; }
class Link { Link next; }
class Box<T> { int count; }
class Labelled { Object label; }
record Point(float x, float y) {}
enum Side { LEFT }

@Fragment
class Unreachable {
  @Inline Angle angle; // PX115
  @Inline Turn turn; // PX115
  @Inline Stamp stamp; // PX115
  @Inline Sized sized; // PX115
  @Inline Risky risky; // PX115
  @Inline Shape shape; // PX115
  @Inline Inner inner; // PX115
  @Inline Date date; // PX115
  @Inline Runnable action; // PX115
  @Inline Object anything; // PX115
  @Inline Labelled labelled; // PX115
  @Inline Matrix matrix; // PX115
  @Inline Box<?> box; // PX115
  @Inline Link link; // PX115
  @Inline private final Vec hidden = new Vec(); // PX106

  class Inner {}
}

@Fragment
class Needless {
  @Inline int count; // PX115
  @Inline String name; // PX115
  @Inline Point point; // PX115
  @Inline Side side; // PX115
  @Inline int[] scores; // PX115
}

@Fragment
class Clashing {
  @Inline final Vec position = new Vec();
  float positionX; // PX108
}

@Fragment
class Finals {
  final int count = 1; // PX106
  final Vec at = new Vec(); // PX106
  final Queue<Point> path = new ArrayDeque<>(); // PX106
}

record Leg(@Inline Vec to) {}
class Placed { @Inline Vec at; }

@Subsystem class Camera { @Inline Vec at; } // PX110
@SharedFragment class Camp extends Placed {} // PX110
@SharedFragment class Plan { Leg leg; } // PX110
@Fragment class Route { List<Leg> legs; } // PX110
@Fragment class Marker { Placed placed; } // PX110

record Blow(@EntityId int from) {}

@Fragment
class Lists {
  @EntityId(onGone = OnGone.DESTROY) long[] owners; // PX110
  @EntityId long[][] squads; // PX110
  @EntityId List<Long> friends; // PX110
  List<Blow> blows; // PX110
}

@Tag(sparse = true, disables = true) interface Asleep {} // PX110

@Fragment
class Statics {
  @Inline static Vec origin = new Vec(); // PX110
  @Indexed static int count; // PX110
  @EntityId(onGone = OnGone.CLEAR) static long leader; // PX110
  @EntityId static final long NOBODY = 0;
}

interface Constants { @Inline Vec UP = new Vec(); } // PX110

@Fragment class Pack { @EntityId(onGone = OnGone.CLEAR) final long[] pets = new long[2]; } // PX110

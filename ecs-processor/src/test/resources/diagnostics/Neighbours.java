import dev.phalanx.annotations.*;
import java.util.List;

@Fragment record Position(float x, float y, float z) {}
@Fragment record Exact(double x, double y) {}
@Fragment record Heat(float value, String label) {}
@Fragment record Bag(List<String> items) {}
@Fragment(presentation = true) record Drawn(float x, float y) {}
@Tag record Bird() {}

@Query @Spatial(value = Position.class, cell = 1) interface Birds { HeatRef heat(); BagView bag(); }
@Query @Spatial(value = Drawn.class, cell = 1) interface Sprites {}

@Query @Spatial(value = Position.class, cell = -1) interface Negative { HeatView heat(); } // PX134
@Query @Spatial(value = Position.class, cell = 0) interface Zero {} // PX134
@Query @Spatial(value = Position.class, cell = Float.NaN) interface NotANumber {} // PX134
@Query @Spatial(value = Position.class, cell = 1, axes = "x") interface Line {} // PX134
@Query @Spatial(value = Position.class, cell = 1, axes = {}) interface Dot {} // PX134
@Query @Spatial(value = Position.class, cell = 1, axes = {"x", "x"}) interface Twice {} // PX134
@Query @Spatial(value = Position.class, cell = 1, axes = {"x", "up"}) interface Typo {} // PX134
@Query @Spatial(value = Exact.class, cell = 1) interface Doubles {} // PX134
@Query @Spatial(value = Bird.class, cell = 1) interface OfTag {} // PX113
@Query(none = Position.class) @Spatial(value = Position.class, cell = 1) interface Nowhere {} // PX127
@Fragment @Spatial(value = Position.class, cell = 1) record Misplaced() {} // PX134

@Query @Spatial(value = Position.class, cell = 1)
interface Clashing {
  HeatView next(); // PX133
}

@Processor
class Flocking {
  @ForEach(parallel = true) void copies(PositionRef p, HeatRef heat, BirdsQuery.Near near) {}
  @ForEach(parallel = true) void objects(BagRef bag, BirdsQuery.Near near) {} // PX301
  @OnAdd(Bird.class) void observe(BirdsQuery.Near near) {} // PX125
  @Execute void drawn(SpritesQuery.Near near) {} // PX311
}

@Processor(presentation = true)
class Drawing {
  @Execute void draw(BirdsQuery.Near near) {}
}

@Processor
class UsingABrokenQuery {
  @Execute
  void run(NegativeQuery.Near near) {
    for (near.within(0, 0, 1); near.next(); ) near.heat().value();
  }
}

package demo;

import dev.phalanx.*;
import dev.phalanx.annotations.*;

@Schema interface Game {}
@Fragment interface NotData {} // PX101
@Fragment enum Colour { RED } // PX101
@Signal class Bang {} // PX101
@ChunkFragment record Bounds(int size) {} // PX101
@Group class Stage {} // PX101
@Query class Finder {} // PX101
@Processor abstract class Partial { @Execute void run() {} } // PX101
class Outer {
  @Fragment private record Secret(int x) {} // PX102
  @Fragment class Inner { int x; } // PX102
  private static class Shy {}
  @Fragment record Holder(Shy shy) {} // PX106
}
@Fragment record Box<T>(T item, int count) {} // PX103
@Fragment @Tag record Both() {} // PX104
@Fragment class Built { int x; Built(int x) {} } // PX105
@ChunkFragment class Risky { Risky() throws Exception {} } // PX105
@Fragment class Guarded {
  private int hidden; // PX106
  final int fixed = 1; // PX106
  int fine;
  float wait; // PX108
}
class Parent { private int secret; }
@Fragment class Child extends Parent {} // PX106
record Link(Node node) {}
@Fragment record Node(
    int value,
    Link next) {} // PX107
record Growing<T>(Growing<Growing<T>> more) {}
@Fragment record Seed(Growing<String> first) {} // PX107
record Vec(float x) {}
@Fragment record Clash(
    Vec location,
    float locationX) {} // PX108
@Tag record Heavy(int weight) {} // PX109
@Fragment record Aim(@EntityId int target) {} // PX110
@Fragment record Taken(int x) {} // PX111
class TakenView {}
class A { @Fragment record B(int x) {} }
@Fragment record A_B(int x) {} // PX111
@Group(parent = String.class) interface Orphan {} // PX113
@Schema(include = Orphan.class) interface Other {} // PX113
@Group(parent = Yang.class) interface Yin {}
@Group(parent = Yin.class) interface Yang {} // PX205

/** Uses the broken declarations, which must add nothing. */
@Processor class User {
  @ForEach void use(Outer_SecretView secret, BoxRef box, GuardedRef guarded, NodeView node) {
    guarded.setFine(secret.x() + box.count() + node.value());
  }
  @Execute void look(ClashLookup.Writable clashes, FinderQuery finder) {
    GameSchema.builder().build().close();
  }
}

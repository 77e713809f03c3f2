package yard;

import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Inline;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A game with collections, a vector, a disabling tag, and processors that do not always run. */
@Schema
public interface Yard {
  final class Vector {
    public float x;
    public float y;
  }

  @SuppressWarnings("ArrayRecordComponent")
  record Crate(@EntityId long owner, int[] sizes) {}

  @Fragment
  class Hull {
    @Inline public final Vector at = new Vector();
    public final List<Crate> cargo = new ArrayList<>();
    public Map<String, Integer> stores;
    @EntityId public long[] tugs;
  }

  @Tag(disables = true)
  record Docked() {}

  @Processor(every = 1000)
  class Drifting {
    @ForEach
    void drift(Yard_HullRef hull) {
      hull.setAtY(hull.atY() + 1);
    }
  }

  @Processor
  class Greeting {
    @OnAdd(Hull.class)
    void greet(Yard_HullView hull) {}

    @ForEach(all = Docked.class)
    void visit(Yard_HullView hull) {}
  }

  static World world() {
    return YardSchema.builder().threads(1).build();
  }
}

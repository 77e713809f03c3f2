package demo;

import dev.phalanx.*;
import dev.phalanx.annotations.*;

record Point(int x, int y) {}
record Link(@EntityId(onGone = OnGone.CLEAR) long to) {}
class Badge { @Indexed int number; }

@Fragment
record Keys(
    @Indexed float heat, // PX114
    @Indexed double mass, // PX114
    @Indexed boolean isLit, // PX114
    @Indexed Integer boxed, // PX114
    @Indexed int[] list, // PX114
    @Indexed Point place, // PX114
    @EntityId(onGone = OnGone.CLEAR) int small, // PX110
    Badge badge, // PX110
    @Indexed int id) {}

@SharedFragment record Kit(@Indexed int id) {} // PX110
@ChunkFragment class Lod { @EntityId(onGone = OnGone.CLEAR) long viewer; } // PX110
@Signal record Ping(Link link) {} // PX110
@Subsystem class Grid { @Indexed private final int size = 0; } // PX110
@Subsystem(presentation = true) class Screen extends Badge {} // PX110

@Fragment(presentation = true)
record Halo(
    @EntityId(onGone = OnGone.DESTROY) long owner, // PX312
    @EntityId(onGone = OnGone.REMOVE) long target, // PX312
    @EntityId(onGone = OnGone.CLEAR) long source) {}
@Fragment(presentation = true, sparse = true)
record Flash(@EntityId(onGone = OnGone.REMOVE) long target) {} // PX312

@Fragment record Account(@Indexed String name) {}
@Fragment record Follower(Link link) {}
@Fragment(presentation = true) record Glow(@Indexed int layer) {}
// A copy of a fragment's value may be kept anywhere.
@Signal record Opened(Account account, @EntityId(onGone = OnGone.KEEP) long by) {}

@Processor
class Banking {
  Account last;
  @EntityId(onGone = OnGone.CLEAR) long customer; // PX110

  @ForEach void own(@EntityId(onGone = OnGone.DESTROY) long self) {} // PX110
  @ForEach(parallel = true) void rename(AccountRef account, AccountIndex all) {} // PX301
  @ForEach(parallel = true) void audit(AccountView account, AccountIndex all) {}
  @Execute void write(@Write AccountIndex all) {} // PX110
  @Execute void peek(GlowIndex glows) {} // PX311
}

/** The stand-ins have all that this needs, so the errors above are the only ones. */
class Client {
  long find(World world) {
    KitLookup kits = KitLookup.of(world);
    long found = KeysIndex.of(world).firstWithHeat(1f);
    return kits.has(found) ? KeysIndex.of(world).countWithId(kits.get(found).id()) : 0;
  }
}

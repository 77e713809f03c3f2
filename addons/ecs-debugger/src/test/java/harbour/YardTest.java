package harbour;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Disabled;
import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.debugger.Debugger;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import yard.Yard;

class YardTest {
  @Test
  void collectionsVectorsDisabledEntitiesAndRestingProcessorsAreShown() {
    try (World world = Yard.world();
        Debugger debugger = Debugger.builder(world).port(0).editable(true).start()) {
      long tug = world.spawn(Yard.Hull.class);
      Yard.Hull hull = new Yard.Hull();
      hull.cargo.add(new Yard.Crate(tug, new int[] {1, 2}));
      hull.stores = Map.of("rum", 3);
      hull.tugs = new long[] {tug, Entities.NONE};
      long docked = world.spawn(hull, Yard.Docked.class);
      world.spawn(Yard.Hull.class, Yard.Docked.class, Disabled.class);
      for (int i = 0; i < 50; i++) {
        world.spawn(Yard.Hull.class, Disabled.class);
      }
      world.setEnabled(Yard.Greeting.class, false);

      CompletableFuture<Void> asking =
          CompletableFuture.runAsync(
              () -> ask(new Client(debugger.uri()), Entities.toString(tug), docked));
      while (!asking.isDone()) {
        world.tick(0.001f);
        LockSupport.parkNanos(2_000_000);
      }
      asking.join();

      assertThat(world.get(docked, Yard.Hull.class).at.x).isEqualTo(7f);
      assertThat(world.get(docked, Yard.Hull.class).stores).containsExactly("rum", 3);
    }
  }

  private static void ask(Client client, String tug, long docked) {
    for (String view : List.of("schema", "archetypes", "processors", "graph")) {
      assertThat(client.get("/api/" + view).status()).isEqualTo(200);
    }
    Map.of("", 53L, "all=Hull", 53L, "all=Docked", 2L, "any=Disabled", 51L, "none=Disabled", 2L)
        .forEach(
            (filter, total) ->
                assertThat(client.get("/api/entities?" + filter).at("total")).isEqualTo(total));
    assertThat((List<?>) client.get("/api/entities").at("rows")).hasSize(50);
    assertThat((List<?>) client.get("/api/entities?page=1").at("rows")).hasSize(3);
    assertThat((List<?>) client.get("/api/map?x=Hull:at.x&y=Hull:at.y").at("points")).hasSize(53);

    assertThat(client.edit(docked, "Hull:at.x", "7").status()).isEqualTo(200);
    assertThat(client.edit(docked, "Hull:cargo", "[]").status()).isEqualTo(400);
    Client.Reply reply = client.get("/api/entities?all=Hull,Docked&none=Disabled&id=" + docked);
    assertThat((List<?>) reply.at("rows", 0, "values", 0))
        .containsExactly(
            "7.0",
            "0.0",
            "[Crate[owner=" + tug + ", sizes=[1, 2]]]",
            "{rum=3}",
            "[" + tug + ", NONE]");
    assertThat(client.get("/api/entities?enabled=1").at("total")).isEqualTo(1);
    Client.Reply ofTug = client.get("/api/entities?id=" + tug);
    assertThat(ofTug.at("entity", "referrers", 0, "path")).isEqualTo("Hull:cargo");
    assertThat(ofTug.at("entity", "referrers", 1, "first"))
        .isEqualTo(List.of(Entities.toString(docked)));
    assertThat((List<?>) reply.at("entity", "mismatches"))
        .containsExactly(List.of("is disabled by Docked"), List.of(), List.of());
  }
}

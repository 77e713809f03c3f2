package dev.phalanx.examples.locals;

import dev.phalanx.Locals;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.List;

@Processor
class Routing {
  private static final int BUDGET = 4_000;

  @ForEach(parallel = true)
  void ask(@EntityId long entity, TravellerView traveller, RouteView route, Requests requests) {
    if (route.length() == 0) {
      requests.list.add(new Request(entity, traveller.destination()));
    }
  }

  /** The buffers come in row order, so the same requests make the budget at any thread count. */
  @Execute
  void serve(Locals<Requests> buffers, @Write Navigator navigator, RouteLookup.Writable routes) {
    List<Request> batch = new ArrayList<>();
    for (Requests buffer : buffers) {
      batch.addAll(buffer.list.subList(0, Math.min(buffer.list.size(), BUDGET - batch.size())));
    }
    int[] lengths = navigator.solve(batch);
    for (int i = 0; i < lengths.length; i++) {
      routes.setLength(batch.get(i).traveller(), lengths[i]);
    }
  }
}

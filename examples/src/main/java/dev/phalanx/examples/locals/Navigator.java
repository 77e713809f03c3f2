package dev.phalanx.examples.locals;

import dev.phalanx.annotations.Subsystem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A service that is not thread-safe, and is cheaper by the batch. */
@Subsystem
class Navigator {
  /** Returns the length of each route, searching once for each destination. */
  int[] solve(List<Request> batch) {
    Map<Integer, Integer> lengths = new HashMap<>();
    int[] answers =
        batch.stream()
            .mapToInt(request -> lengths.computeIfAbsent(request.destination(), Navigator::search))
            .toArray();
    System.out.println("a batch of " + batch.size() + " took " + lengths.size() + " searches");
    return answers;
  }

  /** The town is a grid ten blocks wide, and everyone starts outside its first corner. */
  private static int search(int block) {
    return 1 + block / 10 + block % 10;
  }
}

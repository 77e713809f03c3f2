package dev.phalanx.tests.parallel.graphs;

import dev.phalanx.World;

/** What the compiled source of a graph offers. */
public interface GraphProgram {
  World.Builder builder(Monitor monitor);

  Class<?> fragmentType(int fragment);

  Class<?> tagType(int tag);

  Object fragment(int fragment, long value);
}

package dev.phalanx.examples.locals;

import dev.phalanx.Local;
import java.util.ArrayList;
import java.util.List;

/** One unit of work's requests. No other thread sees it, so it needs no lock. */
class Requests implements Local {
  final List<Request> list = new ArrayList<>();

  @Override
  public void reset() {
    list.clear();
  }
}

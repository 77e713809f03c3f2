package dev.phalanx.internal.snapshot;

import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.signal.Inbox;
import dev.phalanx.internal.signal.SignalQueue;
import dev.phalanx.internal.signal.SignalRouter;
import dev.phalanx.internal.signal.Timers;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Declaration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Replaces a world's waiting and delayed signals with an image's. */
final class SignalRestore {
  private record Waiting(long addressee, Object signal) {}

  private final SignalRouter router;
  private final Types types;
  private final Matching matching;
  private final Map<Inbox, List<Image.Signal>> saved = new HashMap<>();
  private final Map<SignalQueue, List<Waiting>> queues = new HashMap<>();
  private final List<Timers.Timer> timers = new ArrayList<>();

  /** Finds each saved inbox's receiver, or notes its loss. */
  SignalRestore(SignalRouter router, Types types, Matching matching) {
    this.router = router;
    this.types = types;
    this.matching = matching;
    matching.image.inboxes.forEach(this::match);
  }

  /** Makes the signals, which runs user code. */
  void prepare(Values values, boolean keepsPresentation) {
    for (Inbox inbox : router.inboxes()) {
      if (!keepsPresentation || !inbox.processor.isPresentation()) {
        queues.put(inbox.queue, build(saved.getOrDefault(inbox, List.of()), values));
      }
    }
    queues.put(router.forListeners, build(matching.image.forListeners, values));
    for (Image.Timer timer : matching.image.timers) {
      for (Waiting due : build(List.of(timer.signal()), values)) {
        timers.add(new Timers.Timer(timer.ticket(), timer.due(), due.addressee(), due.signal()));
      }
    }
  }

  void commit() {
    queues.forEach(
        (queue, signals) -> {
          queue.clear();
          signals.forEach(waiting -> queue.add(waiting.addressee(), waiting.signal()));
        });
    router.timers.resetTo(matching.image.nextTicket);
    timers.forEach(router.timers::add);
  }

  private List<Waiting> build(List<Image.Signal> signals, Values values) {
    List<Waiting> built = new ArrayList<>(signals.size());
    for (Image.Signal signal : signals) {
      StoredType type = typeOf(signal);
      if (type != null) {
        built.add(new Waiting(signal.addressee(), values.build(type, signal.row())));
      }
    }
    return built;
  }

  /** Returns null for a type that is dropped. */
  private @Nullable StoredType typeOf(Image.Signal signal) {
    List<Declaration> takers = matching.takers(signal.type());
    return takers.isEmpty() ? null : types.signal(takers.get(0).javaType());
  }

  private void match(Image.Method receiver, List<Image.Signal> signals) {
    StoredType type = typeOf(signals.get(0));
    if (type == null) {
      return;
    }
    List<Inbox> candidates =
        router.inboxes().stream()
            .filter(
                inbox ->
                    inbox.type == type
                        && receiver.processor().equals(matching.savedName(inbox.processor)))
            .collect(toList());
    // A processor's only receiver of a signal is the same one under any name.
    Optional<Inbox> match =
        candidates.stream()
            .filter(inbox -> candidates.size() == 1 || inbox.method.equals(receiver.name()))
            .findFirst();
    if (!match.isPresent() || saved.putIfAbsent(match.get(), signals) != null) {
      matching.losses.add(
          receiver.toString(),
          signals.size()
              + " "
              + type
              + " signals were waiting for it, but this world has no such receiver");
    }
  }
}

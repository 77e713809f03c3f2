package dev.phalanx.internal.method;

import dev.phalanx.ProcessorException;
import dev.phalanx.internal.change.Failures;
import dev.phalanx.internal.signal.Inbox;
import dev.phalanx.internal.signal.SignalQueue;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryCache;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.ProcessorMethod.Kind;
import dev.phalanx.spi.Table;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs an {@code @OnSignal} method for each signal that has reached it. It throws only after the
 * last, so none is lost and none comes again.
 */
final class SignalRunner extends Runner {
  private final Inbox inbox;
  private final Binding[] earlierSenders;
  private final Storage storage;
  private final QueryFilter matcher;
  private final QueryCache list;
  private final boolean takesEverySignal;
  private final Failures failures = new Failures();
  private final Consumer<Throwable> onFailure;
  private @Nullable WorkUnit unit;

  SignalRunner(BoundMethod method, SignalSources sources) {
    super(method);
    inbox = sources.inbox();
    earlierSenders = sources.earlierSenders().toArray(new Binding[0]);
    storage = binding.services.storage();
    matcher = binding.matcher();
    list = storage.queries.cache(matcher);
    takesEverySignal = binding.method.kind() == Kind.ON_EVERY_SIGNAL;
    onFailure = thrown -> failures.add(binding.failure(thrown));
  }

  @Override
  void runUnnamed() {
    inbox.markRan(binding.position);
    binding.units.prepare(0);
    receiveAll(inbox.queue);
    for (Binding sender : earlierSenders) {
      for (int i = 0; i < sender.units.count(); i++) {
        receiveAll(sender.units.get(i).outbox.queue);
      }
    }
    inbox.queue.clear();
    if (unit != null) {
      unit.forgetSignal();
      unit = null;
    }
    try {
      failures.rethrow();
    } catch (ProcessorException named) {
      throw new NamedFailure(named);
    }
  }

  private void receiveAll(SignalQueue queue) {
    for (int i = 0; i < queue.size(); i++) {
      if (queue.signal(i).getClass() == binding.method.subject()) {
        try {
          if (unit == null) {
            binding.begin();
            unit = binding.units.beginOnly();
          }
          unit.deliver(queue.entity(i), queue.signal(i));
          receive(queue.addressee(i), unit);
        } catch (Throwable thrown) {
          onFailure.accept(thrown);
        }
      }
    }
  }

  private void receive(long addressee, WorkUnit unit) throws Throwable {
    if (takesEverySignal) {
      step.runOnce(unit);
    } else if (addressee == SignalQueue.EVERYONE) {
      for (int i = 0, count = list.refresh(); i < count; i++) {
        StoredChunk chunk = list.chunks()[i];
        RowDispatch.overMatching(step, matcher, chunk, 0, chunk.size, unit, onFailure);
      }
    } else {
      int place = storage.entities.place(addressee);
      int row = Table.row(place);
      if (place != Table.NOWHERE && matcher.matches(storage.chunks.at(place), row)) {
        step.runRows(storage.chunks.at(place), row, row + 1, unit);
      }
    }
  }
}

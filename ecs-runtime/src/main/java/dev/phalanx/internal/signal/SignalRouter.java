package dev.phalanx.internal.signal;

import static java.util.Objects.requireNonNull;

import dev.phalanx.SignalListener;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.change.Callbacks;
import dev.phalanx.internal.change.Failures;
import dev.phalanx.internal.names.SourceName;
import dev.phalanx.internal.pace.Pace;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.ProcessorType;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Puts sent signals into inboxes and hands them to listeners. It works only while no processor
 * runs.
 */
public final class SignalRouter {
  /** The most signals that may be waiting for one receiver when more arrive. */
  public static final int MAX_BACKLOG = 1 << 20;

  // The position of a sender that is not in the schedule.
  private static final int OUTSIDE = Integer.MAX_VALUE;

  public final Timers timers = new Timers();

  /** The signals that listeners have yet to get, of all types. */
  public final SignalQueue forListeners = new SignalQueue();

  final Tick clock;

  private final Types types;
  private final IdentityHashMap<Class<?>, Channel> channels = new IdentityHashMap<>();
  private final List<Inbox> inboxes = new ArrayList<>();
  private final Failures listenerFailures = new Failures();
  private int senderCount;
  private @Nullable Hearsay hearsay;

  private static final class Channel {
    final List<Inbox> inboxes = new ArrayList<>();
    final List<SignalListener<Object>> listeners = new CopyOnWriteArrayList<>();
  }

  public SignalRouter(Types types, Tick clock) {
    this.types = types;
    this.clock = clock;
  }

  public Inbox addReceiver(ProcessorType processor, Pace pace, String method, Class<?> signal) {
    Inbox inbox = new Inbox(processor, pace, method, types.signal(signal));
    channel(signal).inboxes.add(inbox);
    inboxes.add(inbox);
    return inbox;
  }

  /** Sets numbers aside for this many methods that might send, and returns the first. */
  public int addSenders(int count) {
    senderCount += count;
    return senderCount - count;
  }

  public List<Inbox> inboxes() {
    return inboxes;
  }

  /** Says what keeps the signals of unconfirmed steps, or with null that all steps are final. */
  public void setHearsay(@Nullable Hearsay hearsay) {
    this.hearsay = hearsay;
  }

  /**
   * Calls the listeners that waited for the steps before this one, and then throws what they threw.
   */
  public void confirm(long step) {
    requireNonNull(hearsay).confirm(step);
    listenerFailures.rethrow();
  }

  /**
   * Adds a listener, and returns what removes it.
   *
   * @param isEarly whether it hears of steps that are not confirmed
   */
  public <S> Runnable subscribe(
      Class<S> type, SignalListener<? super S> listener, boolean isEarly) {
    types.signal(type);
    requireNonNull(listener, "listener is null");
    // A delivery that is under way still has the list as it was.
    AtomicBoolean isRemoved = new AtomicBoolean();
    SignalListener<Object> call =
        (entity, signal) -> {
          try {
            if (!isRemoved.get()) {
              listener.onSignal(entity, type.cast(signal));
            }
          } catch (Throwable e) {
            listenerFailures.add(
                Callbacks.failure(listener, "listener for " + SourceName.simple(type), e));
          }
        };
    SignalListener<Object> typed =
        (entity, signal) -> {
          if (hearsay == null) {
            call.onSignal(entity, signal);
          } else if (!isEarly) {
            hearsay.postpone(() -> call.onSignal(entity, signal));
          } else if (hearsay.isNews(call, entity, signal)) {
            hearsay.tell(() -> call.onSignal(entity, signal));
          }
        };
    List<SignalListener<Object>> listeners = channel(type).listeners;
    listeners.add(typed);
    return () -> {
      isRemoved.set(true);
      listeners.remove(typed);
    };
  }

  /**
   * Returns a sender that delivers at once: for observers, and with a guard for the code around the
   * world.
   */
  public <S> Signals<S> directSender(Class<S> type, @Nullable Guard guard) {
    types.signal(type);
    return new Sender<>(type, clock) {
      @Override
      void post(long addressee, Object signal) {
        checkAccess();
        for (Inbox inbox : channel(type).inboxes) {
          checkBacklog(inbox, inbox.pace.takesSignals() ? inbox.queue.size() : 0);
        }
        route(addressee, signal, OUTSIDE);
      }

      @Override
      long schedule(double due, long addressee, Object signal) {
        checkAccess();
        long ticket = timers.nextTicket();
        timers.add(new Timers.Timer(ticket, due, addressee, signal));
        return ticket;
      }

      @Override
      public void cancel(long ticket) {
        checkAccess();
        timers.cancel(ticket, type);
      }

      private void checkAccess() {
        if (guard != null) {
          guard.checkWrite("world.signals(..)", true);
        }
      }
    };
  }

  /**
   * Starts a delivery. However much it brings is accepted; only what was left waiting counts
   * against the limit.
   */
  public void beginDelivery() {
    for (int i = 0; i < inboxes.size(); i++) {
      inboxes.get(i).sizeBefore = inboxes.get(i).queue.size();
    }
  }

  /** Empties the outbox of a sender at a place in the schedule. */
  public void deliver(Outbox outbox, int position) {
    SignalQueue queue = outbox.queue;
    for (int i = 0; i < queue.size(); i++) {
      route(queue.addressee(i), queue.signal(i), position);
    }
    queue.clear();
    for (int i = 0; i < outbox.timerCalls.size(); i++) {
      Object call = outbox.timerCalls.get(i);
      if (call instanceof Outbox.Cancellation cancellation) {
        timers.cancel(cancellation.ticket(), cancellation.type());
      } else {
        timers.add((Timers.Timer) call);
      }
    }
    outbox.timerCalls.clear();
  }

  /** Ends a delivery, and throws if it added to a backlog that was past the limit. */
  public void endDelivery() {
    for (int i = 0; i < inboxes.size(); i++) {
      Inbox inbox = inboxes.get(i);
      if (inbox.queue.size() > inbox.sizeBefore) {
        checkBacklog(inbox, inbox.sizeBefore);
      }
    }
  }

  /** Notes that a receiver's segment of the schedule is over. */
  public static void forgetRun(Inbox inbox) {
    inbox.ranAt = Inbox.NOT_RUN;
  }

  /** Sends the delayed signals whose time has come. */
  public void fireTimers() {
    Timers.Timer due = timers.pollDue(clock.time());
    if (due != null) {
      beginDelivery();
      for (; due != null; due = timers.pollDue(clock.time())) {
        route(due.addressee(), due.signal(), OUTSIDE);
      }
      endDelivery();
    }
  }

  /**
   * Hands listeners what has been sent so far, and then throws what they threw. What they send
   * waits for the next call.
   */
  public void callListeners() {
    int count = forListeners.size();
    for (int i = 0; i < count; i++) {
      Object signal = forListeners.signal(i);
      for (SignalListener<Object> listener : channel(signal.getClass()).listeners) {
        listener.onSignal(forListeners.entity(i), signal);
      }
    }
    forListeners.removeFirst(count);
    listenerFailures.rethrow();
  }

  public void releaseSpareMemory() {
    forListeners.releaseSpareMemory();
    for (int i = 0; i < inboxes.size(); i++) {
      inboxes.get(i).queue.releaseSpareMemory();
    }
  }

  int senderCount() {
    return senderCount;
  }

  private void route(long addressee, Object signal, int senderPosition) {
    Channel channel = channel(signal.getClass());
    for (int i = 0; i < channel.inboxes.size(); i++) {
      Inbox inbox = channel.inboxes.get(i);
      boolean isNews =
          hearsay == null
              || !inbox.processor.isPresentation()
              || hearsay.isNews(inbox, addressee, signal);
      if (isNews && inbox.ranAt <= senderPosition && inbox.pace.takesSignals()) {
        inbox.queue.add(addressee, signal);
      }
    }
    // Those from outside can still be waiting between ticks, and listening must not change the
    // hash.
    if (senderPosition == OUTSIDE || !channel.listeners.isEmpty()) {
      forListeners.add(addressee, signal);
    }
  }

  private Channel channel(Class<?> type) {
    return channels.computeIfAbsent(type, key -> new Channel());
  }

  private static void checkBacklog(Inbox inbox, int waiting) {
    if (waiting >= MAX_BACKLOG) {
      throw new IllegalStateException(
          inbox.processor.name()
              + "."
              + inbox.method
              + " has "
              + waiting
              + " "
              + inbox.type
              + " signals waiting, and the limit is "
              + MAX_BACKLOG
              + ". Run its processor more often, or exclude it from the schema.");
    }
  }
}

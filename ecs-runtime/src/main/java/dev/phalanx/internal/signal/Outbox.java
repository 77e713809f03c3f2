package dev.phalanx.internal.signal;

import dev.phalanx.Signals;
import java.util.ArrayList;

/** What one unit of work has sent, until the ticking thread delivers it. */
public final class Outbox {

  public final SignalQueue queue = new SignalQueue();

  // Timers and Cancellations, in the order of the calls.
  final ArrayList<Object> timerCalls = new ArrayList<>();

  private final SignalRouter office;
  private final int sender;
  private int unit;
  private int unitCount = 1;
  private long ticketsGiven;

  /** The sender is a number from {@link SignalRouter#addSenders}. */
  public Outbox(SignalRouter office, int sender) {
    this.office = office;
    this.sender = sender;
  }

  /** Starts one of a method's units. */
  public void begin(int unit, int unitCount) {
    this.unit = unit;
    this.unitCount = unitCount;
    ticketsGiven = 0;
  }

  public <S> Signals<S> senderOf(Class<S> type) {
    return new Sender<>(type, office.clock) {
      @Override
      void post(long addressee, Object signal) {
        queue.add(addressee, signal);
      }

      @Override
      long schedule(double due, long addressee, Object signal) {
        // Senders and their units take turns at the numbers, so none waits for another.
        long ticket =
            office.timers.nextTicket()
                + (ticketsGiven++ * unitCount + unit) * office.senderCount()
                + sender;
        timerCalls.add(new Timers.Timer(ticket, due, addressee, signal));
        return ticket;
      }

      @Override
      public void cancel(long ticket) {
        timerCalls.add(new Cancellation(ticket, type));
      }
    };
  }

  /** Counts the signals, delayed ones too. */
  public int count() {
    int count = queue.size();
    for (int i = 0; i < timerCalls.size(); i++) {
      count += timerCalls.get(i) instanceof Timers.Timer ? 1 : 0;
    }
    return count;
  }

  public void releaseSpareMemory() {
    queue.releaseSpareMemory();
    timerCalls.trimToSize();
  }

  record Cancellation(long ticket, Class<?> type) {}
}

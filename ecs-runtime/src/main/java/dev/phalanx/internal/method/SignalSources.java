package dev.phalanx.internal.method;

import dev.phalanx.internal.signal.Inbox;
import java.util.List;

/**
 * Where a receiver finds its signals.
 *
 * @param inbox what was sent before the current segment of the schedule
 * @param earlierSenders the methods before it in its sequence that send its signal; it waits for
 *     them, and reads their outboxes
 */
public record SignalSources(Inbox inbox, List<Binding> earlierSenders) {}

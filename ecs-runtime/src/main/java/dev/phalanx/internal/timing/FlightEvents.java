package dev.phalanx.internal.timing;

import dev.phalanx.internal.names.SourceName;
import java.util.List;
import java.util.stream.Collectors;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/**
 * The only class that names {@code jdk.jfr}, which a runtime image may lack. Events leave it as
 * plain objects, and their classes, which are slow to load, stay unloaded until a recording starts.
 */
final class FlightEvents {
  private FlightEvents() {}

  static boolean areWanted() {
    return FlightRecorder.isInitialized() && Switches.anyIsOn();
  }

  static Object beginCall() {
    TickEvent event = new TickEvent();
    event.begin();
    return event;
  }

  static void endCall(
      Object begun, String call, @Nullable Class<?> target, long step, int entities) {
    TickEvent event = (TickEvent) begun;
    event.call = call;
    event.target = target;
    event.step = step;
    event.entities = entities;
    event.commit();
  }

  static Object beginPass() {
    ProcessorEvent event = new ProcessorEvent();
    event.begin();
    return event;
  }

  static void endPass(Object begun, List<Class<?>> members) {
    ProcessorEvent event = (ProcessorEvent) begun;
    event.end();
    if (event.shouldCommit()) {
      event.processor =
          members.size() == 1
              ? SourceName.binary(members.get(0))
              : members.stream().map(SourceName::binary).collect(Collectors.joining(" + "));
      event.commit();
    }
  }

  static Object beginFlush() {
    FlushEvent event = new FlushEvent();
    event.begin();
    return event;
  }

  static void endFlush(Object begun, int commands) {
    FlushEvent event = (FlushEvent) begun;
    event.commands = commands;
    event.commit();
  }

  private static final class Switches {
    private static final TickEvent TICK = new TickEvent();
    private static final ProcessorEvent PROCESSOR = new ProcessorEvent();
    private static final FlushEvent FLUSH = new FlushEvent();

    static boolean anyIsOn() {
      return TICK.isEnabled() || PROCESSOR.isEnabled() || FLUSH.isEnabled();
    }
  }

  @Name("dev.phalanx.Tick")
  @Label("Tick")
  @Description("A call of a world's tick, advance or run")
  @Category("Phalanx")
  @StackTrace(false)
  static final class TickEvent extends Event {
    @Label("Call")
    String call = "";

    @Label("Hand-Run Group or Processor")
    @Nullable Class<?> target;

    @Label("Step")
    long step;

    @Label("Entities")
    int entities;
  }

  @Name("dev.phalanx.Processor")
  @Label("Processor")
  @Description("A run of one processor, or of several that are fused into one pass")
  @Category("Phalanx")
  @StackTrace(false)
  static final class ProcessorEvent extends Event {
    @Label("Processor")
    String processor = "";
  }

  @Name("dev.phalanx.Flush")
  @Label("Flush")
  @Description("Commands being applied, with the observers that they set off")
  @Category("Phalanx")
  @StackTrace(false)
  static final class FlushEvent extends Event {
    @Label("Commands")
    int commands;
  }
}

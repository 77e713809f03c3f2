package dev.phalanx.internal.schedule;

import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.method.BoundMethod;
import dev.phalanx.internal.method.ObserverList;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.method.SignalSources;
import dev.phalanx.internal.signal.Inbox;
import dev.phalanx.internal.storage.watch.Watcher;
import dev.phalanx.spi.ProcessorMethod;
import dev.phalanx.spi.ProcessorMethod.Kind;
import dev.phalanx.spi.ProcessorType;
import dev.phalanx.spi.SchemaPlan;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Binds the methods of a plan's processors to one world. */
final class Binder {
  final Map<Binding, SignalSources> sources = new HashMap<>();
  final List<Binding> bindings = new ArrayList<>();

  private final Services services;
  private final ObserverList observers;
  private final Map<ProcessorType, Object> instances;
  private final IdentityHashMap<ProcessorMethod, Watcher> watchers = new IdentityHashMap<>();
  private final Map<ProcessorType, Integer> firstSenders = new HashMap<>();

  /** The instances are those of the processors that the world has. */
  Binder(
      SchemaPlan plan,
      Services services,
      ObserverList observers,
      Map<ProcessorType, Object> instances) {
    this.services = services;
    this.observers = observers;
    this.instances = instances;
    // Tickets are made from these, and must not depend on the mode or on presentation.
    plan.declarations(ProcessorType.class).stream()
        .filter(processor -> !processor.isPresentation())
        .sorted(Comparator.comparing(ProcessorType::name))
        .forEachOrdered(
            processor ->
                firstSenders.put(
                    processor, services.router().addSenders(processor.methods().size())));
    // First, because a writer must know all who watch what it writes.
    for (ProcessorType processor : instances.keySet()) {
      for (ProcessorMethod method : processor.methods()) {
        if (!method.changed().isEmpty()) {
          watchers.put(method, services.storage().watchers.add(method));
        }
      }
    }
  }

  List<Node> bind(SchemaPlan.Sequence sequence) {
    List<Binding> senders = new ArrayList<>();
    List<Node> nodes = new ArrayList<>();
    for (SchemaPlan.Entry entry : sequence.entries()) {
      Object instance = instances.get(entry.processor());
      nodes.add(
          instance == null
              ? new Node(entry, Node.Part.NOT_IN_WORLD, List.of())
              : new Node(entry, Node.Part.RUNS, bind(entry.processor(), instance, senders)));
    }
    return nodes;
  }

  private List<BoundMethod> bind(ProcessorType processor, Object instance, List<Binding> senders) {
    List<BoundMethod> scheduled = new ArrayList<>();
    for (int index = 0; index < processor.methods().size(); index++) {
      ProcessorMethod method = processor.methods().get(index);
      Binding binding =
          new Binding(
              services,
              processor,
              method,
              SavedNames.of(processor.methods(), index),
              watchers.get(method),
              bindings.size(),
              firstSenders.getOrDefault(processor, 0) + index,
              scheduled.stream().map(BoundMethod::binding).collect(toList()));
      binding.noteInstance(processor.javaType(), instance);
      BoundMethod bound = new BoundMethod(binding, binding.bind(index, instance));
      bindings.add(binding);
      if (binding.isObserver()) {
        observers.add(bound);
        continue;
      }
      scheduled.add(bound);
      if (method.kind() == Kind.ON_SIGNAL || method.kind() == Kind.ON_EVERY_SIGNAL) {
        Inbox inbox =
            services
                .router()
                .addReceiver(processor, binding.pace, binding.savedName, method.subject());
        sources.put(
            binding,
            new SignalSources(
                inbox,
                senders.stream()
                    .filter(sender -> sender.sends().contains(method.subject()))
                    .collect(toList())));
      }
      if (!binding.sends().isEmpty()) {
        senders.add(binding);
      }
    }
    return scheduled;
  }
}

package dev.phalanx.processor.writing.schema;

import dev.phalanx.annotations.Mode;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.ProcessorNode;
import dev.phalanx.processor.model.SchemaModel;
import dev.phalanx.processor.ordering.Labels;
import dev.phalanx.processor.ordering.Schedule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What the generated schema and the graphs say about a sequence or a processor. */
final class Captions {
  private final Labels labels;

  Captions(SchemaModel model) {
    labels = new Labels(model);
  }

  String label(Name name) {
    return labels.of(name);
  }

  String title(Schedule.Sequence sequence) {
    return sequence instanceof Schedule.InPhase inPhase
        ? inPhase.phase().name()
        : label(((Schedule.HandRun) sequence).root()) + ", run by hand";
  }

  /** "2: Movement", for the entry at an index. Mermaid would take "2." for a Markdown list. */
  String heading(Schedule.Sequence sequence, int index) {
    return (index + 1) + ": " + label(sequence.entries().get(index).processor().name());
  }

  /** What a processor touches, a line for each sort of use. */
  List<String> uses(ProcessorNode processor) {
    Set<Name> read = new HashSet<>();
    Set<Name> written = new HashSet<>();
    processor.accesses().forEach(access -> (access.writes() ? written : read).add(access.target()));
    read.removeAll(written);
    List<String> lines = new ArrayList<>();
    addList(lines, "reads", read);
    addList(lines, "writes", written);
    addList(lines, "receives", processor.receives());
    addList(lines, "sends", processor.sends());
    return lines;
  }

  private void addList(List<String> lines, String verb, Collection<Name> names) {
    if (!names.isEmpty()) {
      lines.add(
          verb + " " + String.join(", ", new TreeSet<>(names).stream().map(this::label).toList()));
    }
  }

  /** Where the entry at an index differs from the defaults. */
  List<String> flags(Schedule.Sequence sequence, int index) {
    Schedule.Entry entry = sequence.entries().get(index);
    ProcessorNode processor = entry.processor();
    List<String> lines = new ArrayList<>();
    processor.group().ifPresent(group -> lines.add("in group " + label(group)));
    for (Schedule.Interval interval : entry.intervals()) {
      lines.add(
          "every "
              + interval.seconds()
              + " s"
              + (interval.owner().equals(processor.name())
                  ? ""
                  : ", with " + label(interval.owner())));
    }
    if (processor.modes().isEmpty()) {
      lines.add("in no mode");
    } else if (processor.modes().size() < Mode.values().length) {
      lines.add(
          "only in "
              + String.join(", ", processor.modes().stream().sorted().map(Mode::name).toList()));
    }
    if (processor.presentation()) {
      lines.add("presentation");
    }
    if (processor.mainThread()) {
      lines.add("on the main thread");
    }
    if (entry.fused()) {
      lines.add("fused with " + label(sequence.entries().get(index - 1).processor().name()));
    }
    if (processor.flushAfter()) {
      lines.add("commands are applied after it");
    }
    return lines;
  }
}

package dev.phalanx.processor.model;

import com.squareup.javapoet.TypeName;
import dev.phalanx.annotations.Mode;
import dev.phalanx.processor.model.Summary.Topic;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Boils a declaration down to its {@link Summary}. */
public final class Summarizer {
  private final Set<String> lines = new LinkedHashSet<>();

  private Summarizer(Header header) {
    lines.add(Summary.FORMAT + " " + header.role() + " " + Summary.encode(header.name()));
  }

  /** Summarizes anything but a schema. */
  public static Summary summarize(Declaration declaration) {
    Summarizer out = new Summarizer(declaration.header());
    if (declaration instanceof Declaration.Data data) {
      out.flag(Topic.PRESENTATION, data.presentation());
      out.flag(Topic.SPARSE, data.isSparse());
      out.flag(Topic.DISABLES, data.disables());
      out.flag(Topic.INDEXED, !data.indexed().isEmpty());
      if (data.header().role() == Role.FRAGMENT) {
        out.fields(data);
      }
    } else if (declaration instanceof Declaration.Subsystem subsystem) {
      out.flag(Topic.PRESENTATION, subsystem.presentation());
      subsystem.safety().hazard().ifPresent(hazard -> out.line(Topic.HAZARD, Stream.of(hazard)));
    } else if (declaration instanceof Declaration.Group group) {
      out.position(group.parent(), group.before(), group.after(), group.autoRegister());
      out.every(group.every());
    } else if (declaration instanceof Declaration.Query query) {
      out.query(query);
    } else if (declaration instanceof Declaration.Processor processor) {
      out.placement(processor.placement());
      out.methods(processor);
    }
    return out.finish();
  }

  /** Summarizes a schema with the declarations of its own packages. */
  public static Summary summarize(Declaration.Schema schema, List<Name> members) {
    Summarizer out = new Summarizer(schema.header());
    out.flag(Topic.PUBLIC, schema.header().isPublic());
    out.names(Topic.INCLUDE, schema.includes());
    out.names(Topic.EXCLUDE, schema.excludes());
    schema.orders().forEach(order -> out.names(Topic.ORDER, order));
    members.forEach(member -> out.names(Topic.MEMBER, List.of(member)));
    return out.finish();
  }

  private void fields(Declaration.Data fragment) {
    flag(Topic.HOLDS_OBJECTS, fragment.holdsObjects());
    List<String> floats =
        fragment.leaves().stream()
            .filter(field -> field.erasure().equals(TypeName.FLOAT))
            .map(FieldModel::dotted)
            .toList();
    if (!floats.isEmpty()) {
      line(Topic.FLOATS, floats.stream());
    }
  }

  private void query(Declaration.Query query) {
    RowFilter rows = query.filter().rows(query.uses());
    for (Declaration.Getter getter : query.getters()) {
      getter.value().accesses(rows, query.uses()).forEach(this::access);
    }
    query
        .spatial()
        .ifPresent(
            spatial ->
                access(Topic.PLACED_BY, new Access(spatial.position(), false, Optional.of(rows))));
    uses(query.uses());
  }

  private void placement(Placement placement) {
    lines.add(Topic.PHASE + " " + placement.phase());
    line(Topic.MODES, placement.modes().stream().sorted().map(Mode::name));
    position(placement.group(), placement.before(), placement.after(), placement.autoRegister());
    every(placement.every());
    names(Topic.ANY_ORDER_WITH, placement.anyOrderWith());
    flag(Topic.MAIN_THREAD, placement.mainThread());
    flag(Topic.FLUSH_AFTER, placement.flushAfter());
    flag(Topic.PRESENTATION, placement.presentation());
  }

  private void position(
      Optional<Name> group, List<Name> before, List<Name> after, boolean autoRegister) {
    names(Topic.GROUP, group.stream().toList());
    names(Topic.BEFORE, before);
    names(Topic.AFTER, after);
    flag(Topic.HAND_RUN, !autoRegister);
  }

  private void every(float seconds) {
    if (seconds != 0) {
      // Decimal digits differ between JDKs.
      line(Topic.EVERY, Stream.of(Float.toHexString(seconds)));
    }
  }

  private void methods(Declaration.Processor processor) {
    Uses uses = processor.uses();
    List<MethodModel> scheduled = processor.scheduled();
    boolean isRowLocal = !scheduled.isEmpty() && scheduled.stream().allMatch(processor::canFuse);
    flag(Topic.ROW_LOCAL, isRowLocal);
    flag(Topic.HAS_STATE, isRowLocal && processor.safety().hasState());
    names(
        Topic.UNSAFE_SUBSYSTEMS,
        scheduled.stream()
            .flatMap(method -> method.accesses(uses).stream())
            .map(Access::target)
            .filter(uses::isUnsafe)
            .distinct()
            .toList());
    for (MethodModel method : scheduled) {
      method.accesses(uses).forEach(this::access);
      method.targets(Parameter.Kind.SENDER).forEach(signal -> names(Topic.SENDS, List.of(signal)));
      names(Topic.RECEIVES, method.targets(Parameter.Kind.SIGNAL));
    }
    uses(uses);
  }

  private void access(Access access) {
    access(access.writes() ? Topic.WRITES : Topic.READS, access);
  }

  private void access(Topic topic, Access access) {
    List<String> words = new ArrayList<>(List.of(Summary.encode(access.target())));
    if (access.rows().isPresent()) {
      RowFilter rows = access.rows().get();
      addSorted(words, "all", rows.all());
      addSorted(words, "any", rows.any());
      addSorted(words, "none", rows.none());
    }
    line(topic, words.stream());
  }

  private static void addSorted(List<String> words, String label, Set<Name> names) {
    words.add(label);
    names.stream().map(Summary::encode).sorted().forEach(words::add);
  }

  private void uses(Uses uses) {
    for (Summary used : uses.summaries().values()) {
      line(
          Topic.USES,
          Stream.of(Summary.encode(used.name()), HexFormat.of().toHexDigits(used.fingerprint())));
    }
  }

  private void flag(Topic topic, boolean isSet) {
    if (isSet) {
      lines.add(topic.name());
    }
  }

  private void names(Topic topic, List<Name> names) {
    if (!names.isEmpty()) {
      line(topic, names.stream().map(Summary::encode));
    }
  }

  private void line(Topic topic, Stream<String> words) {
    lines.add(Stream.concat(Stream.of(topic.name()), words).collect(Collectors.joining(" ")));
  }

  private Summary finish() {
    return Summary.parse(List.copyOf(lines)).orElseThrow();
  }
}

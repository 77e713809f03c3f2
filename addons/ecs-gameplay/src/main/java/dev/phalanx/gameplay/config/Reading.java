package dev.phalanx.gameplay.config;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Template;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One load: gathers files, then resolves what they say of each other. */
final class Reading {
  private final Vocabulary vocabulary;
  private final Map<String, Draft> drafts = new LinkedHashMap<>();
  private final Map<Draft, Lineage> lineages = new HashMap<>();
  private final Map<Draft, Tree> made = new HashMap<>();
  private final TemplateMaker maker = new TemplateMaker();
  private final Switches switches;
  private final Map<Form<?>, List<Object>> rows = new HashMap<>();
  private final Map<Form<?>, Location> listLocations = new HashMap<>();
  private final List<Node> references = new ArrayList<>();

  /** A template, and how many levels of children it has. */
  private record Tree(Template template, int levels) {}

  private Reading(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    switches = new Switches(vocabulary);
    vocabulary.lists().values().forEach(form -> rows.put(form, new ArrayList<>()));
  }

  static EntityConfigs of(Vocabulary vocabulary, List<Source> sources) {
    Reading reading = new Reading(vocabulary);
    sources.forEach(source -> reading.add(source.parse()));
    reading
        .rows
        .keySet()
        .forEach(form -> reading.listLocations.putIfAbsent(form, sources.get(0).atLine(0)));
    return reading.finish();
  }

  private void add(Node file) {
    Collection<Node.Entry> entries = file.asMap("The file");
    // First, since a later version may have keys that this one does not know.
    checkVersion(file, entries);
    for (Node.Entry entry : entries) {
      Form<?> list = vocabulary.lists().get(entry.key());
      if (list != null) {
        addRows(list, entry);
      } else if (entry.key().equals("entities")) {
        entry.value().asMap(entry.key()).forEach(this::addConfig);
      } else if (entry.key().equals(Vocabulary.PROCESSORS)) {
        switches.add(entry);
      } else if (!Vocabulary.FILE_KEYS.contains(entry.key())) {
        List<String> known = new ArrayList<>(Vocabulary.FILE_KEYS);
        known.addAll(vocabulary.lists().keySet());
        if (!vocabulary.processors().isEmpty()) {
          known.add(Vocabulary.PROCESSORS);
        }
        throw entry.at().fault(Names.unknown("top-level key", entry.key(), known));
      }
    }
  }

  private static void checkVersion(Node file, Collection<Node.Entry> entries) {
    Node version =
        entries.stream()
            .filter(entry -> entry.key().equals("version"))
            .findFirst()
            .orElseThrow(
                () ->
                    file.at()
                        .fault("The file has no format version. Add \"version\" with the value 1."))
            .value();
    if (Numbers.readWhole(version, "version").doubleValue() != Vocabulary.VERSION) {
      throw version
          .at()
          .fault(
              "The file has format version "
                  + version.describe()
                  + ", and this program reads version "
                  + Vocabulary.VERSION
                  + ". Use a program that is as new as the file.");
    }
  }

  private void addConfig(Node.Entry entry) {
    Draft earlier = drafts.put(entry.key(), new Draft(entry, vocabulary, references::add));
    if (earlier != null) {
      throw entry.at().fault("The config " + Names.twice(entry.key(), earlier.at));
    }
  }

  private void addRows(Form<?> form, Node.Entry entry) {
    listLocations.putIfAbsent(form, entry.at());
    for (Node row : entry.value().asList(form.name)) {
      requireNonNull(rows.get(form)).add(form.create(form.read(row, references::add), row.at()));
    }
  }

  private EntityConfigs finish() {
    for (Node reference : references) {
      if (draftNamed(reference, "config").isAbstract) {
        throw reference.mismatch("The config", "one that is not abstract");
      }
    }
    Map<String, Template> templates = new LinkedHashMap<>();
    Map<String, Location> locations = new HashMap<>();
    for (Draft draft : drafts.values()) {
      lineageOf(draft, new ArrayList<>());
      if (!draft.isAbstract) {
        templates.put(draft.name, treeOf(draft, new ArrayList<>()).template());
        locations.put(draft.name, draft.at);
      }
    }
    switches.values.forEach(vocabulary.switcher());
    return new EntityConfigs(templates, locations, rows, listLocations);
  }

  /** The holders are the configs that have this one among their children, from the root down. */
  private Tree treeOf(Draft draft, List<Draft> holders) {
    Tree tree = made.get(draft);
    if (tree == null) {
      Lineage lineage = lineageOf(draft, new ArrayList<>());
      holders.add(draft);
      List<Template> children = new ArrayList<>();
      int levels = 0;
      for (Draft.Child child : lineage.children) {
        Tree below = treeOf(child, holders);
        children.add(below.template());
        levels = Math.max(levels, below.levels() + 1);
      }
      holders.remove(draft);
      tree = new Tree(maker.make(lineage, children), levels);
      made.put(draft, tree);
    }
    return tree;
  }

  private Tree treeOf(Draft.Child child, List<Draft> holders) {
    Draft draft = child.inline() != null ? child.inline() : draftNamed(child.node(), "child");
    Location at = child.node().at();
    int start = holders.indexOf(draft);
    if (start >= 0) {
      String loop =
          Stream.concat(holders.stream().skip(start), Stream.of(draft))
              .map(holder -> Names.shorten(holder.name))
              .collect(Collectors.joining(" -> "));
      throw at.fault(
          "The children form a loop: "
              + loop
              + ". Take one out, or \"remove\" it if it is inherited.");
    }
    if (holders.size() <= Limits.CHILD_LEVELS) {
      Tree tree = treeOf(draft, holders);
      if (holders.size() + tree.levels() <= Limits.CHILD_LEVELS) {
        return tree;
      }
    }
    throw at.fault(
        "The children of "
            + Names.quote(holders.get(0).name)
            + " are nested deeper than the limit of "
            + Limits.CHILD_LEVELS
            + " levels. Spawn the tree in pieces.");
  }

  private Lineage lineageOf(Draft draft, List<String> descendants) {
    Lineage lineage = lineages.get(draft);
    if (lineage == null) {
      descendants.add(draft.name);
      Lineage parent = draft.parent == null ? null : parentOf(draft.parent, descendants);
      lineage = new Lineage(draft, parent, vocabulary);
      lineages.put(draft, lineage);
    }
    return lineage;
  }

  private Lineage parentOf(Node name, List<String> descendants) {
    Draft parent = draftNamed(name, "parent");
    int start = descendants.indexOf(parent.name);
    if (start >= 0) {
      String loop =
          Stream.concat(descendants.stream().skip(start), Stream.of(parent.name))
              .map(Names::shorten)
              .collect(Collectors.joining(" -> "));
      throw name.at().fault("The parents form a loop: " + loop + ". Take one \"parent\" out.");
    }
    if (descendants.size() <= Limits.PARENTS) {
      Lineage lineage = lineageOf(parent, descendants);
      if (lineage.depth < Limits.PARENTS) {
        return lineage;
      }
    }
    throw name.at()
        .fault(
            "This chain of parents is longer than the limit of "
                + Limits.PARENTS
                + ", or is a loop.");
  }

  private Draft draftNamed(Node node, String role) {
    String name = node.asName(role);
    Draft draft = drafts.get(name);
    if (draft == null) {
      throw node.at().fault(Names.unknown(role, name, drafts.keySet()));
    }
    return draft;
  }
}

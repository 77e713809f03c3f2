package dev.phalanx.processor;

import dev.phalanx.processor.assembly.SchemaAssembler;
import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.reading.Catalog;
import dev.phalanx.processor.reading.Ingredients;
import dev.phalanx.processor.reading.Mirrors;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** The declarations in the class output: this compilation's, and what is left of earlier ones. */
final class Inventory {
  private final SortedMap<Name, Role> roles = new TreeMap<>();
  private final SortedSet<Name> outOfSight = new TreeSet<>();
  private final List<Index.Entry> deleted = new ArrayList<>();
  private final List<Index.Entry> earlier;
  private final Sources sources;
  private final Catalog catalog;

  /** Takes stock, given all the declarations in the sources. */
  Inventory(SortedMap<Name, Role> declared, Index index, Sources sources, Catalog catalog) {
    this.sources = sources;
    this.catalog = catalog;
    roles.putAll(declared);
    earlier = index.entries();
    sources.recall(earlier);
    for (Index.Entry entry : earlier) {
      Name name = entry.name();
      if (!declared.containsKey(name) && !sources.isRecompiled(entry)) {
        catalog.type(name).flatMap(Mirrors::role).ifPresent(role -> roles.put(name, role));
        if (index.isOutOfSight(name)) {
          outOfSight.add(name);
        }
        if ((roles.containsKey(name) || outOfSight.contains(name)) && sources.isDeleted(entry)) {
          deleted.add(entry);
        }
      }
    }
  }

  SortedMap<Name, Role> roles() {
    return roles;
  }

  /** Whether a declaration of an earlier compilation has gone. */
  boolean hasLost() {
    return earlier.stream().anyMatch(entry -> !roles.containsKey(entry.name()));
  }

  /** The declarations outside the sources whose generated code depends on one of these types. */
  SortedMap<Name, Role> madeFrom(Collection<TypeElement> types) {
    Set<Name> names = types.stream().map(Mirrors::name).collect(Collectors.toSet());
    SortedMap<Name, Role> found = new TreeMap<>(roles);
    found
        .keySet()
        .removeIf(
            name ->
                sources.contains(name)
                    || !Ingredients.areAmong(catalog.type(name).orElseThrow(), names));
    return found;
  }

  /** The declarations that a schema holds without including another. */
  List<Name> members(Name schema) {
    return roles.keySet().stream()
        .filter(name -> roles.get(name) != Role.SCHEMA && SchemaAssembler.covers(schema, name))
        .toList();
  }

  /** Why a schema's members cannot be told, if a class in the output is in doubt. */
  Optional<Fault> doubt(Name schema) {
    for (Index.Entry orphan : deleted) {
      if (SchemaAssembler.covers(schema, orphan.name())) {
        return Optional.of(
            Fault.of(
                Code.STALE_CLASS,
                "%s is in the class output, but its source %s is gone. Delete its class file, or do a clean build.",
                orphan.name().qualified(),
                orphan.file()));
      }
    }
    return outOfSight.stream()
        .filter(name -> SchemaAssembler.covers(schema, name))
        .findFirst()
        .map(
            unseen ->
                Fault.of(
                    Code.STALE_CLASS,
                    "%s is in the class output, but neither among the sources nor on the class path. Put the class output on the class path, or do a clean build.",
                    unseen.qualified()));
  }

  /** Writes the index for the next compilation. */
  void save(Output output) {
    SortedSet<Name> names = new TreeSet<>(roles.keySet());
    names.addAll(outOfSight);
    Stream.concat(names.stream(), earlier.stream().map(Index.Entry::name))
        .findFirst()
        .ifPresent(any -> output.writeIndex(any, Index.text(sources.entries(names))));
  }
}

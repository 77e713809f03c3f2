package dev.phalanx.processor;

import dev.phalanx.processor.assembly.SchemaAssembler;
import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.model.SchemaModel;
import dev.phalanx.processor.model.Summary;
import dev.phalanx.processor.reading.Catalog;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the declarations that a schema's package covers, but that were compiled into another
 * output, as the main code is from its tests. The schema does not hold those.
 */
final class Strangers {
  private final Catalog catalog;
  private final Index index;
  private final Set<Name> own;

  /** The own declarations are all those of this output. */
  Strangers(Catalog catalog, Index index, Set<Name> own) {
    this.catalog = catalog;
    this.index = index;
    this.own = own;
  }

  /** Why a schema is not what its package makes it seem, if it is not. */
  Optional<Fault> fault(SchemaModel model) {
    Set<Name> held = new HashSet<>(model.excluded());
    model.data().forEach(member -> held.add(member.name()));
    model.processors().forEach(processor -> held.add(processor.name()));
    model.groups().forEach(group -> held.add(group.name()));
    String fix =
        "To test some of the main code's processors, call only(..) on its own schema's builder. To add to that schema, include it.";
    return around(model.name())
        .filter(other -> !held.contains(other) && SchemaAssembler.covers(model.name(), other))
        .min(Comparator.naturalOrder())
        .map(
            other ->
                Fault.of(
                    Code.UNSEEN_MEMBERS,
                    "%s would leave out %s, which was compiled apart from it. %s",
                    model.name(),
                    other.qualified(),
                    fix))
        .or(
            () ->
                // Where there are declarations outside its package, their own warnings say more.
                held.isEmpty() && own.size() == 1
                    ? Optional.of(
                        Fault.of(
                            Code.UNSEEN_MEMBERS,
                            "%s holds nothing: no declaration is compiled with it in its package or below. Declare one there. %s",
                            model.name(),
                            fix))
                    : Optional.empty());
  }

  /** Compilers list no subpackages, so what is there is known from schemas here and further up. */
  private Stream<Name> around(Name schema) {
    return Stream.iterate(
            Optional.of(schema.packageName()),
            Optional::isPresent,
            name ->
                name.filter(text -> text.contains("."))
                    .map(text -> text.substring(0, text.lastIndexOf('.'))))
        .flatMap(name -> catalog.declarationsIn(name.orElseThrow()).stream())
        .filter(name -> !own.contains(name) && index.isElsewhere(name))
        .flatMap(name -> catalog.summary(name).stream())
        .flatMap(
            found ->
                found.role() == Role.SCHEMA
                    ? found.names(Summary.Topic.MEMBER).stream()
                        .flatMap(name -> catalog.summary(name).stream())
                    : Stream.of(found))
        .filter(found -> found.role() != Role.QUERY)
        .map(Summary::name);
  }
}

package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Header;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Types;

/** Reads an annotated type of any role. */
public final class DeclarationReader {
  private static final Name LOMBOK = Name.of("lombok", "Lombok");

  private final Types types;
  private final Catalog catalog;
  private final BiPredicate<Name, Name> isUserClass;
  private final Set<Name> met = new HashSet<>();

  /**
   * Makes a reader for one compilation.
   *
   * @param isUserClass whether the first name is that of a user's class beside the second
   */
  public DeclarationReader(Types types, Catalog catalog, BiPredicate<Name, Name> isUserClass) {
    this.isUserClass = isUserClass;
    this.types = types;
    this.catalog = catalog;
  }

  /** Reads a type that has a {@link Mirrors#role}. */
  public Outcome read(TypeElement type) {
    Reading reading = new Reading(types, catalog, type);
    Header header = HeaderReader.read(reading);
    // Lombok changes constructors and modifiers, by its configuration even in a class that has none
    // of its annotations. Whichever processor runs first, that shows in the next round.
    if (met.add(reading.name)
        && type.getKind() == ElementKind.CLASS
        && catalog.type(LOMBOK).isPresent()) {
      reading.postpone();
    }
    if (header.role() != Role.FRAGMENT) {
      IndexMarks.checkNone(reading);
    }
    if (header.role() != Role.QUERY) {
      SpatialReader.checkNone(reading);
    }
    return reading.outcome(
        switch (header.role()) {
          case SUBSYSTEM -> subsystem(reading, header);
          case GROUP -> group(reading, header);
          case PROCESSOR -> new ProcessorReader(reading).read(header);
          case QUERY -> new QueryReader(reading).read(header);
          case SCHEMA -> schema(reading, header);
          default -> DataReader.read(reading, header, hasLookup(header));
        });
  }

  /**
   * A tag or shared fragment can do without its lookup, so it leaves the name to a user's class.
   */
  private boolean hasLookup(Header header) {
    Role role = header.role();
    return role == Role.FRAGMENT
        || ((role.isTag() || role.isShared())
            && !isUserClass.test(header.name().generated("Lookup"), header.name()));
  }

  /** Finds the members of any type whose annotations would do nothing. */
  public static Map<Element, Fault> strayMembers(TypeElement type) {
    Map<Element, Fault> faults = new LinkedHashMap<>(StrayFields.in(type));
    faults.putAll(StrayMethods.in(type));
    return faults;
  }

  private static Declaration subsystem(Reading reading, Header header) {
    boolean presentation =
        new Settings(reading, reading.type, "Subsystem").flag("presentation", false);
    return new Declaration.Subsystem(
        header,
        presentation,
        reading.canConstruct(reading.type, true),
        StateReader.read(reading, presentation),
        SafetyReader.read(reading));
  }

  private static Declaration group(Reading reading, Header header) {
    Settings settings = new Settings(reading, reading.type, "Group");
    checkParents(reading);
    return new Declaration.Group(
        header,
        settings.group("parent"),
        settings.ordered("before"),
        settings.ordered("after"),
        settings.flag("autoRegister", true),
        settings.interval());
  }

  private static void checkParents(Reading reading) {
    Set<Name> chain = new LinkedHashSet<>();
    Optional<TypeElement> group = Optional.of(reading.type);
    while (group.isPresent() && chain.add(Mirrors.name(group.get()))) {
      group =
          Mirrors.values(group.get(), Mirrors.ANNOTATIONS + "Group", "parent").stream()
              .findFirst()
              .flatMap(Mirrors::declared);
    }
    // Only one group of a loop reports it.
    if (group.isPresent()
        && Mirrors.name(group.get()).equals(reading.name)
        && Collections.min(chain).equals(reading.name)) {
      String path = chain.stream().map(Name::display).collect(Collectors.joining(" in "));
      reading
          .at(reading.type)
          .report(
              Code.GROUP_LOOP,
              "Group %s is inside itself: %s in %1$s. Remove one parent.",
              reading.name,
              path);
    }
  }

  private static Declaration schema(Reading reading, Header header) {
    Settings settings = new Settings(reading, reading.type, "Schema");
    return new Declaration.Schema(
        header,
        settings.declarations("include", Role.SCHEMA::equals, "a @Schema interface"),
        settings.ordered("exclude"),
        settings.nested("order").stream().map(order -> order.ordered("value")).toList());
  }
}

package dev.phalanx.processor.reading;

import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Phase;
import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Header;
import dev.phalanx.processor.model.MethodModel;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.model.Placement;
import dev.phalanx.processor.reading.Members.Member;
import dev.phalanx.processor.validation.MethodRules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Reads a processor. */
final class ProcessorReader {
  private final Reading reading;
  private final Members members;

  ProcessorReader(Reading reading) {
    this.reading = reading;
    members = new Members(reading);
  }

  Declaration.Processor read(Header header) {
    Placement placement = placement();
    Site site = reading.at(reading.type);
    if (placement.presentation() && placement.flushAfter()) {
      site.report(
          Code.PRESENTATION_WRITE,
          "%s is a presentation processor, so it cannot decide when commands are applied. Remove flushAfter.",
          reading.name);
    }
    boolean isHeldUp = isHeldUpByParent();
    List<Member> annotated = annotated(isHeldUp ? List.of(reading.type) : members.ancestry);
    if (annotated.isEmpty() && !isHeldUp) {
      site.report(
          Code.NO_METHODS,
          "Processor %s has nothing to run. Annotate a method with @ForEach, @ForEachChunk, @Execute, @OnSignal, @OnAdd, @OnRemove, @OnEnter or @OnExit.",
          reading.name);
    }
    List<MethodModel> methods = methods(annotated, placement.presentation(), isHeldUp);
    Declaration.Processor processor =
        new Declaration.Processor(
            header,
            placement,
            reading.canConstruct(reading.type, true),
            methods,
            MethodOrder.of(reading.type),
            reading.uses(),
            StateReader.read(reading, placement.presentation()),
            SafetyReader.read(reading));
    if (reading.setbacks() == 0) {
      for (int i = 0; i < methods.size(); i++) {
        ExecutableElement element = annotated.get(i).called();
        processor.hazardOf(methods.get(i)).ifPresent(hazard -> warnOfOneThread(element, hazard));
      }
    }
    return processor;
  }

  /** The faults of a processor's methods are reported once, and not again for each subclass. */
  private boolean isHeldUpByParent() {
    return Mirrors.withSuperclasses(reading.type).stream()
        .skip(1)
        .anyMatch(
            parent -> Mirrors.has(parent, "Processor") && reading.isHeldUpBy(Mirrors.name(parent)));
  }

  /** An override takes the place of the method that it overrides. */
  private List<Member> annotated(List<TypeElement> owners) {
    return owners.stream()
        .flatMap(owner -> MethodOrder.read(reading, owner).stream())
        .map(members::of)
        .distinct()
        .toList();
  }

  private Placement placement() {
    Settings settings = new Settings(reading, reading.type, "Processor");
    return new Placement(
        settings.constants("phase", Phase.class, List.of()).stream()
            .findFirst()
            .orElse(Phase.PRE_PHYSICS),
        settings.group("group"),
        settings.ordered("before"),
        settings.ordered("after"),
        settings.ordered("anyOrderWith"),
        Set.copyOf(settings.constants("modes", Mode.class, List.of(Mode.values()))),
        settings.flag("mainThread", false),
        settings.flag("autoRegister", true),
        settings.flag("flushAfter", false),
        settings.flag("presentation", false),
        settings.interval());
  }

  private List<MethodModel> methods(
      List<Member> annotated, boolean presentation, boolean isIncomplete) {
    List<MethodModel> methods = new ArrayList<>();
    Set<Name> locals = new HashSet<>();
    boolean skippedOne = isIncomplete;
    for (Member member : annotated) {
      Optional<MethodModel> read = new MethodReader(reading, members).read(member);
      if (read.isEmpty()) {
        skippedOne = true;
        continue;
      }
      MethodModel method = read.get();
      ExecutableElement element = MethodReader.annotated(member);
      List<Site> parameterSites =
          IntStream.range(0, method.parameters().size())
              .mapToObj(i -> members.at(element, i))
              .toList();
      // A method that could not be read may have filled any local.
      Predicate<Name> filled = skippedOne ? local -> true : locals::contains;
      new MethodRules(method, reading.uses(), members.at(element), parameterSites)
          .check(reading.name, presentation, filled);
      locals.addAll(method.targets(Parameter.Kind.LOCAL));
      methods.add(method);
    }
    return methods;
  }

  private void warnOfOneThread(ExecutableElement method, String hazard) {

    members
        .at(method)
        .report(
            Code.KEPT_ON_ONE_THREAD,
            "%s() is parallel but runs on one thread, because %s. If parallel methods only read it, or it does its own locking, mark the field or its class @Concurrent. If they change it, collect the changes in a Local, or drop parallel = true.",
            method.getSimpleName(),
            hazard);
  }
}

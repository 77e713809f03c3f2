package dev.phalanx.processor;

import dev.phalanx.processor.reading.Mirrors;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Generates accessors, loops and schemas from Phalanx's annotations.
 *
 * <p>The option {@code -Aphalanx.strict=true} makes an unsettled order an error. {@code
 * -Aphalanx.claim=a.*,b.C} names annotations that javac should not report as unclaimed.
 */
public final class PhalanxProcessor extends AbstractProcessor {
  static final String CLAIM_OPTION = "phalanx.claim";

  private final IdeBuild build = new IdeBuild();
  private @Nullable Rounds rounds;

  /** For the compiler. */
  public PhalanxProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(Reporter.STRICT_OPTION, CLAIM_OPTION);
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    if (Eclipse.isIde(processingEnv)) {
      // Any edit may matter there, such as one that takes an annotation away.
      return Set.of("*");
    }
    Set<String> types = new TreeSet<>(Set.of("dev.phalanx.annotations.*", "dev.phalanx.spi.*"));
    // JSpecify comes with the runtime, and has no processor of its own.
    types.add("org.jspecify.annotations.*");
    Optional.ofNullable(processingEnv.getOptions().get(CLAIM_OPTION))
        .ifPresent(names -> types.addAll(List.of(names.split(",", -1))));
    return types;
  }

  // Left unclaimed, our own annotations would fail a build with -Xlint:all -Werror.
  @SuppressWarnings("DoNotClaimAnnotations")
  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    boolean isIde = Eclipse.isIde(processingEnv);
    if (rounds == null && (isIde || anyIsOurs(annotations))) {
      rounds = new Rounds(processingEnv, isIde ? build : null);
    }
    if (rounds != null) {
      rounds.process(round);
    }
    if (round.processingOver()) {
      // An IDE goes on to its next pass with the same processor.
      rounds = null;
    }
    return !isIde;
  }

  static boolean anyIsOurs(Set<? extends TypeElement> annotations) {
    return annotations.stream()
        .anyMatch(type -> Mirrors.name(type).packageName().equals("dev.phalanx.annotations"));
  }
}

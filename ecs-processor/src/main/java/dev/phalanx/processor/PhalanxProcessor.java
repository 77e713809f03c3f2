package dev.phalanx.processor;

import com.google.auto.service.AutoService;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Generates accessors, loops and schemas from Phalanx's annotations.
 *
 * <p>The option {@code -Aphalanx.strict=true} makes an unsettled order an error.
 */
@AutoService(Processor.class)
@SupportedAnnotationTypes({"dev.phalanx.annotations.*", "dev.phalanx.spi.*"})
@SupportedOptions(Reporter.STRICT_OPTION)
public final class PhalanxProcessor extends AbstractProcessor {
  private final IdeBuild build = new IdeBuild();
  private @Nullable Rounds rounds;

  /** For the compiler. */
  public PhalanxProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  /** In an IDE any edit may matter, such as one that takes an annotation away. */
  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return isInitialized() && Eclipse.isIde(processingEnv)
        ? Set.of("*")
        : super.getSupportedAnnotationTypes();
  }

  // Left unclaimed, our own annotations would fail a build with -Xlint:all -Werror.
  @SuppressWarnings("DoNotClaimAnnotations")
  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    boolean isIde = Eclipse.isIde(processingEnv);
    if (rounds == null) {
      rounds = new Rounds(processingEnv, /* isStale= */ false, isIde ? build : null);
    }
    rounds.process(round);
    if (round.processingOver()) {
      // An IDE goes on to its next pass with the same processor.
      rounds = null;
    }
    return !isIde;
  }
}

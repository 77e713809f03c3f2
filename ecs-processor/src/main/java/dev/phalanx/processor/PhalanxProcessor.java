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
  private @Nullable Rounds rounds;

  /** For the compiler. */
  public PhalanxProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  // Left unclaimed, our own annotations would fail a build with -Xlint:all -Werror.
  @SuppressWarnings("DoNotClaimAnnotations")
  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (rounds == null) {
      rounds = new Rounds(processingEnv, /* isStale= */ false);
    }
    rounds.process(round);
    return true;
  }
}

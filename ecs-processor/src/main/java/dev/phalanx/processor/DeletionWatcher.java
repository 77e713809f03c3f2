package dev.phalanx.processor;

import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.reading.Catalog;
import dev.phalanx.processor.reading.Ingredients;
import dev.phalanx.processor.reading.Mirrors;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Brings the schemas up to date when a declaration has gone, or a class that it is made from has
 * changed, and the files being compiled have no Phalanx annotation, so that the compiler does not
 * call {@link PhalanxProcessor}. It claims nothing, and is idle under Gradle, which passes every
 * annotated class again.
 *
 * <p>It is listed first, so it is called in the first round. Later the index may have been written,
 * and javac warns of reading it then.
 */
@SupportedAnnotationTypes("*")
// Or javac would call them unknown when it compiles files without declarations.
@SupportedOptions({Reporter.STRICT_OPTION, PhalanxProcessor.CLAIM_OPTION})
public final class DeletionWatcher extends AbstractProcessor {
  private boolean hasLooked;
  private @Nullable Rounds rounds;

  /** For the compiler. */
  public DeletionWatcher() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (!hasLooked && !Eclipse.isIde(processingEnv)) {
      hasLooked = true;
      Set<TypeElement> roots = ElementFilter.typesIn(round.getRootElements());
      if (!PhalanxProcessor.anyIsOurs(annotations) && isOutputStale(roots)) {
        rounds = new Rounds(processingEnv, null);
      }
    }
    if (rounds != null) {
      rounds.process(round);
    }
    return false;
  }

  private boolean isOutputStale(Set<TypeElement> roots) {
    Catalog catalog = new Catalog(processingEnv.getElementUtils());
    List<Index.Entry> entries = new Index(processingEnv, catalog).entries();
    if (entries.isEmpty()) {
      return false;
    }
    Set<Name> names = roots.stream().map(Mirrors::name).collect(Collectors.toSet());
    Sources sources = new Sources(processingEnv);
    roots.forEach(sources::add);
    sources.recall(entries);
    return entries.stream()
        .anyMatch(
            entry ->
                names.contains(entry.name().outermost())
                    || sources.isRecompiled(entry)
                    || sources.isDeleted(entry)
                    || catalog
                        .type(entry.name())
                        .filter(type -> Ingredients.areAmong(type, names))
                        .isPresent());
  }
}

package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashTest {
  @Test
  void anExceptionBecomesAnErrorInASourceFile(@TempDir Path folder) throws IOException {
    Project project = new Project(folder).with(new WithoutFiler());

    String message =
        project.compile(project.source("Heat.java", "@Fragment record Heat(int value) {}")).only();

    assertThat(message).startsWith("Heat.java:1: error: [PX405]");
    assertThat(message).contains("NullPointerException");
  }

  /** Runs the processor in a compiler that breaks its side of the contract. */
  @SupportedAnnotationTypes("*")
  private static final class WithoutFiler extends AbstractProcessor {
    private final PhalanxProcessor processor = new PhalanxProcessor();

    @Override
    public synchronized void init(ProcessingEnvironment real) {
      processor.init(
          (ProcessingEnvironment)
              Proxy.newProxyInstance(
                  getClass().getClassLoader(),
                  new Class<?>[] {ProcessingEnvironment.class},
                  (proxy, method, arguments) ->
                      method.getName().equals("getFiler") ? null : method.invoke(real, arguments)));
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @SuppressWarnings("DoNotClaimAnnotations") // The real processor must not run too.
    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      return processor.process(annotations, round);
    }
  }
}

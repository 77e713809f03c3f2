package dev.phalanx.benchmarks.probe;

import static java.util.Objects.requireNonNull;

import dev.phalanx.benchmarks.suite.Reading;
import dev.phalanx.benchmarks.synthetic.SyntheticGame;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles a large game once, cold as a build does, with a stopwatch around the processor. */
final class CompilationProbe {
  private long processorNanos;

  private CompilationProbe() {}

  static Map<Reading, Double> read(Path scratch, int fragments, int processors) throws IOException {
    List<Path> sources =
        SyntheticGame.write(scratch.resolve("sources"), "large.game", fragments, processors);
    Path classes = Files.createDirectories(scratch.resolve("classes"));
    List<String> options =
        List.of("-d", classes.toString(), "-cp", System.getProperty("java.class.path"));
    CompilationProbe probe = new CompilationProbe();
    StringWriter messages = new StringWriter();

    long start = System.nanoTime();
    JavaCompiler javac =
        requireNonNull(
            ToolProvider.getSystemJavaCompiler(), "The compile row needs a JDK, not a JRE.");
    try (StandardJavaFileManager files =
        javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              messages, files, null, options, null, files.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(probe.timedProcessors());
      if (!task.call()) {
        throw new IllegalStateException("The synthetic game did not compile:\n" + messages);
      }
    }
    return Map.of(
        Reading.JAVAC_TIME,
        (System.nanoTime() - start) / 1e6,
        Reading.PROCESSOR_TIME,
        probe.processorNanos / 1e6);
  }

  private List<Processor> timedProcessors() {
    long start = System.nanoTime();
    List<Processor> timed =
        ServiceLoader.load(Processor.class).stream()
            .filter(provider -> provider.type().getName().startsWith("dev.phalanx."))
            .map(provider -> timed(provider.get()))
            .toList();
    processorNanos += System.nanoTime() - start;
    return timed;
  }

  private Processor timed(Processor processor) {
    return (Processor)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Processor.class},
            (proxy, method, arguments) -> {
              long start = System.nanoTime();
              try {
                return method.invoke(processor, arguments);
              } catch (InvocationTargetException e) {
                throw Objects.requireNonNullElse(e.getCause(), e);
              } finally {
                processorNanos += System.nanoTime() - start;
              }
            });
  }
}

package dev.phalanx.processor;

import java.io.IOException;
import java.lang.reflect.Field;
import java.util.Set;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** What Eclipse's compiler cannot do through the standard API. */
final class Eclipse {
  private Eclipse() {}

  /** Whether this is a build in Eclipse or VS Code, and not on the command line. */
  static boolean isIde(ProcessingEnvironment environment) {
    return environment.getClass().getName().startsWith("org.eclipse.jdt.internal.apt.pluggable.");
  }

  /**
   * Lets the IDE write a file again. It allows that once in a build, though a build has several
   * passes, and may start over with all generated files deleted.
   *
   * @param path the file's path below its output folder
   */
  static void allowRewriting(Filer filer, String path) throws IOException {
    try {
      Class<?> type =
          Class.forName(
              "org.eclipse.jdt.apt.core.internal.AptCompilationParticipant",
              true,
              filer.getClass().getClassLoader());
      Field written = type.getDeclaredField("_java6GeneratedFiles");
      written.setAccessible(true);
      ((Set<?>) written.get(type.getMethod("getInstance").invoke(null)))
          .removeIf(file -> file.toString().endsWith("/" + path));
    } catch (ReflectiveOperationException e) {
      throw new IOException("this version of Eclipse is not supported (" + e + ")", e);
    }
  }

  /**
   * Returns the nearest element that the compiler can show a message at. Eclipse's has no position
   * for a parameter, a record or a record's field, and its IDE drops a message that has none.
   *
   * @param type the element, or the type that it is in
   */
  static Element locatable(Element element, TypeElement type) {
    if (!element.getClass().getName().startsWith("org.eclipse.")) {
      return element;
    }
    // After the first round a parameter has no enclosing element either.
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      if (method.equals(element) || method.getParameters().contains(element)) {
        return method;
      }
    }
    if (type.getKind() == ElementKind.RECORD) {
      return asClass(type);
    }
    return element.getKind() == ElementKind.FIELD ? element : type;
  }

  private static Element asClass(TypeElement record) {
    try {
      Object environment = record.getClass().getField("_env").get(record);
      Object factory = environment.getClass().getMethod("getFactory").invoke(environment);
      Field binding = record.getClass().getField("_binding");
      return (Element)
          factory
              .getClass()
              .getMethod("newElement", binding.getType(), ElementKind.class)
              .invoke(factory, binding.get(record), ElementKind.CLASS);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("This version of Eclipse is not supported", e);
    }
  }
}

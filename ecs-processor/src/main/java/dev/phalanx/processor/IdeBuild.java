package dev.phalanx.processor;

import dev.phalanx.processor.model.Name;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link IdePass passes} of one incremental build in Eclipse or VS Code know of each
 * other.
 */
final class IdeBuild {
  /** The user's classes that were compiled. A generated namesake hides one from look-ups. */
  final Set<Name> userClasses = new HashSet<>();

  /** The declarations that were broken after the last pass, if there was one. */
  @Nullable Set<Name> broken;

  private @Nullable Element lastObject;
  private boolean isAfterword;

  /** Notes a round, by the compiler's element for {@code Object}, which each pass loads afresh. */
  void noteRound(Element object, boolean isFirst) {
    if (isFirst) {
      isAfterword = object.equals(lastObject);
    }
    lastObject = object;
  }

  /**
   * False when the IDE, having compiled a pass, shows the files that it drew in on the way. They
   * need their messages again, but a source written then would end the build with an exception.
   */
  boolean takesSources() {
    return !isAfterword;
  }
}

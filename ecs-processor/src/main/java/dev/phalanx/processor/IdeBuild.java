package dev.phalanx.processor;

import dev.phalanx.processor.model.Name;
import java.util.HashSet;
import java.util.Set;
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
}

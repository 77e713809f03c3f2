package dev.phalanx.tests.storage;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.World;
import dev.phalanx.internal.storage.StorageCheck;
import dev.phalanx.internal.world.WorldImpl;
import org.junit.jupiter.api.function.Executable;

/** Assertions that tests of any schema share. */
public final class Checks {
  private Checks() {}

  /** Fails unless the world's storage keeps all its invariants. */
  public static void assertWhole(World world) {
    StorageCheck.verify(((WorldImpl) world).storage());
  }

  /** Fails unless the call throws this type, with a message that holds every phrase. */
  public static <T extends Throwable> T assertRefused(
      Class<T> type, Executable call, String... phrases) {
    T thrown = assertThrows(type, call);
    for (String phrase : phrases) {
      assertThat(thrown).hasMessageThat().contains(phrase);
    }
    return thrown;
  }
}

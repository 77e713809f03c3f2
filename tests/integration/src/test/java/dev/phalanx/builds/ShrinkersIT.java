package dev.phalanx.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.builds.support.Installation;
import dev.phalanx.builds.support.Installed;
import dev.phalanx.builds.support.Manual;
import dev.phalanx.builds.support.Programs;
import dev.phalanx.builds.support.ShippedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Installed.class)
class ShrinkersIT {
  private static final String KEEP_MAIN =
      "-keep class shipped.Main { public static void main(java.lang.String[]); }";

  @TempDir Path folder;

  @Test
  void obfuscatedBuildsAgreeWithThePlainOneAndOpenEachOthersSaves(Installation phalanx)
      throws IOException {
    ShippedGame game = new ShippedGame(folder, phalanx);
    assertThat(game.expected())
        .containsAtLeast(
            "[pedlar, 5, 3, 1, [sharp, bent], [], 0]",
            "[pedlar, 5, 3, 1, [sharp], [], 4]",
            "[shipped.Body, FRAGMENT, mood, Mood, [CALM, ANGRY]]",
            "[shipped.Main.Health, FRAGMENT, points, int, []]",
            "[cart, 1.5, 3.0, 2.0, [CALM]]",
            "[replicated wolves, 3]");
    List<Path> r8 = List.of(shrinkWithR8(game));
    List<Path> proGuard = List.of(shrinkWithProGuard(game));

    assertThat(game.run(r8, "r8.save", "plain.save")).isEqualTo(game.expected());
    assertThat(game.run(proGuard, "proguard.save", "r8.save")).isEqualTo(game.expected());
    assertThat(game.run(r8, "again.save", "proguard.save")).isEqualTo(game.expected());
    assertThat(game.run(game.jars(), "again.save", "proguard.save")).isEqualTo(game.expected());
    for (String save : List.of("r8.save", "proguard.save")) {
      assertWithMessage(save)
          .that(Files.mismatch(folder.resolve(save), folder.resolve("plain.save")))
          .isEqualTo(-1);
    }
  }

  private Path shrinkWithR8(ShippedGame game) throws IOException {
    Path rules = Files.writeString(folder.resolve("r8.pro"), KEEP_MAIN);
    game.tool("R8", "--classfile", "--pg-conf", rules, "--output", "r8.jar").run().succeeded();
    return obfuscated("r8.jar");
  }

  private Path shrinkWithProGuard(ShippedGame game) throws IOException {
    List<String> rules =
        new ArrayList<>(List.of(KEEP_MAIN, Manual.android("proguard", "-dontwarn")));
    game.jars().forEach(jar -> rules.add("-injars '" + jar + "'(!META-INF/**,!module-info.class)"));
    rules.add("-outjars proguard.jar");
    // The others take most of the time, and leave classes as they are.
    rules.add("-optimizations class/*");
    for (String module : List.of("java.base", "java.logging", "jdk.jfr")) {
      Path jmod = Programs.OWN_JDK.resolve("jmods/" + module + ".jmod");
      rules.add("-libraryjars '" + jmod + "'(!**.jar;!module-info.class)");
    }
    Files.write(folder.resolve("proguard.pro"), rules);
    game.java(System.getProperty("java.class.path"), "proguard.ProGuard", "@proguard.pro")
        .run()
        .succeeded();
    return obfuscated("proguard.jar");
  }

  private Path obfuscated(String name) throws IOException {
    try (ZipFile jar = new ZipFile(folder.resolve(name).toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName).toList())
          .containsNoneOf(
              "shipped/Body.class",
              "shipped/Mood.class",
              "shipped/Bag_Descriptor.class",
              "dev/phalanx/World.class");
    }
    return folder.resolve(name);
  }
}

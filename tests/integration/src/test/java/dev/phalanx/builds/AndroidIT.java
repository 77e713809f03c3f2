package dev.phalanx.builds;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.builds.support.AndroidApi;
import dev.phalanx.builds.support.Checkout;
import dev.phalanx.builds.support.Installation;
import dev.phalanx.builds.support.Installed;
import dev.phalanx.builds.support.Project;
import dev.phalanx.builds.support.ShippedGame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Opcodes;

/** All of Android that needs no device. The build itself checks the libraries against its API. */
@ExtendWith(Installed.class)
class AndroidIT {
  @TempDir static Path folder;
  private static ShippedGame game;

  @BeforeAll
  static void compile(Installation phalanx) throws IOException {
    game = new ShippedGame(folder, phalanx);
  }

  @Test
  void aGameIsDexed() throws IOException {
    Path dex = Files.createDirectory(folder.resolve("dex"));

    assertThat(game.tool("D8", "--min-api", 26, "--output", dex).run().succeeded()).isEmpty();
    String classes = Files.readString(dex.resolve("classes.dex"), StandardCharsets.ISO_8859_1);
    assertThat(classes).startsWith("dex\n038");
    assertThat(classes.contains("Lshipped/Body_Descriptor;")).isTrue();
    assertThat(classes.contains("Ldev/phalanx/host/HostLoop;")).isTrue();
  }

  @Test
  void aGameGivesTheSameResultsAsD8RewritesIt() throws IOException {
    Path jar = folder.resolve("desugared.jar");
    game.tool("D8", "--min-api", 26, "--classfile", "--output", jar).run().succeeded();
    try (FileSystem files = FileSystems.newFileSystem(jar)) {
      Path item = files.getPath("shipped/Item.class");
      ClassReader record = new ClassReader(Files.readAllBytes(item));
      assertThat(record.getSuperName()).isNotEqualTo("java/lang/Record");
      Files.write(item, withFieldsInNameOrder(record));
    }

    assertThat(game.run(List.of(jar), "desugared.save", "plain.save")).isEqualTo(game.expected());
    assertThat(Files.mismatch(folder.resolve("desugared.save"), folder.resolve("plain.save")))
        .isEqualTo(-1);
  }

  @Test
  void generatedCodeAndTheHostLayerFit(@TempDir Path other, Installation phalanx)
      throws IOException {
    Project everything = new Project(other, phalanx);
    everything.verbatim("demo/Game", Checkout.everything());
    everything.javac(everything.sources()).succeeded();

    assertThat(AndroidApi.misses(everything.path("out"))).isEmpty();
    assertThat(AndroidApi.misses(folder.resolve("out"))).isEmpty();
    assertThat(AndroidApi.misses(Checkout.ROOT.resolve("host-sim/target/classes/dev/phalanx/host")))
        .isEmpty();
  }

  @Test
  void theBattlesWindowDoesNot() throws IOException {
    Path window = Checkout.ROOT.resolve("host-sim/target/classes/dev/phalanx/battle/view");

    assertThat(String.join("\n", AndroidApi.misses(window))).contains("java.awt.Graphics2D");
  }

  /** Android's packager refuses a file that is in two jars, unless it is of these kinds. */
  @Test
  void noTwoLibrariesShareAFile() throws IOException {
    List<String> files = new ArrayList<>();
    for (Path library : game.jars().subList(1, game.jars().size())) {
      try (ZipFile jar = new ZipFile(library.toFile())) {
        jar.stream()
            .map(ZipEntry::getName)
            .filter(name -> !name.matches(".*(/|\\.class)|META-INF/MANIFEST.MF"))
            .forEach(files::add);
      }
    }

    assertThat(files).contains("META-INF/proguard/phalanx.pro");
    assertThat(files).containsNoDuplicates();
  }

  /** A dex file lists fields so, and Android's reflection with it. */
  private static byte[] withFieldsInNameOrder(ClassReader type) {
    ClassWriter writer = new ClassWriter(0);
    Map<String, Runnable> fields = new TreeMap<>();
    type.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public FieldVisitor visitField(
              int access, String name, String descriptor, String signature, Object value) {
            fields.put(
                name,
                () -> writer.visitField(access, name, descriptor, signature, value).visitEnd());
            return null;
          }

          @Override
          public void visitEnd() {
            fields.values().forEach(Runnable::run);
            super.visitEnd();
          }
        },
        0);
    return writer.toByteArray();
  }
}

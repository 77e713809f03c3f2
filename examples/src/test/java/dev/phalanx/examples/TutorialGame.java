package dev.phalanx.examples;

import dev.phalanx.World;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.lang.reflect.AccessibleObject;
import java.nio.file.Path;

/** The tutorial's finished game without its window. Its classes exist only once a test runs. */
final class TutorialGame implements AutoCloseable {
  final World world;
  private final ClassLoader loader;
  private final Object play;

  TutorialGame(ClassLoader loader, Path saveFile) throws ReflectiveOperationException {
    this.loader = loader;
    play = create("Play", create("SaveFile", saveFile));
    world = (World) field("world");
  }

  private Class<?> type(String name) throws ClassNotFoundException {
    return loader.loadClass("game." + name);
  }

  Object create(String type, Object... arguments) throws ReflectiveOperationException {
    return open(type(type).getDeclaredConstructors()[0]).newInstance(arguments);
  }

  void tick(int times) throws ReflectiveOperationException {
    for (int i = 0; i < times; i++) {
      open(play.getClass().getDeclaredMethod("tick")).invoke(play);
    }
  }

  /** Presses a key, runs some ticks, and releases it. */
  void hold(int key, int ticks) throws ReflectiveOperationException {
    open(play.getClass().getDeclaredMethod("press", int.class)).invoke(play, key);
    tick(ticks);
    open(play.getClass().getDeclaredMethod("release", int.class)).invoke(play, key);
  }

  void tap(int key) throws ReflectiveOperationException {
    hold(key, 0);
  }

  String status() throws ReflectiveOperationException {
    return (String) open(play.getClass().getDeclaredMethod("status")).invoke(play);
  }

  String message() throws ReflectiveOperationException {
    return (String) field("message");
  }

  BufferedImage paint() throws ReflectiveOperationException {
    BufferedImage image = new BufferedImage(640, 360, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    open(play.getClass().getDeclaredMethod("paint", Graphics2D.class)).invoke(play, graphics);
    graphics.dispose();
    return image;
  }

  @Override
  public void close() {
    world.close();
  }

  private Object field(String name) throws ReflectiveOperationException {
    return open(play.getClass().getDeclaredField(name)).get(play);
  }

  private static <T extends AccessibleObject> T open(T member) {
    member.setAccessible(true);
    return member;
  }
}

package dev.phalanx.examples.display;

import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import javax.swing.ImageIcon;
import javax.swing.JFrame;
import javax.swing.JLabel;

/** Plays a scene. The world stays on the calling thread; Swing's only gets finished pictures. */
final class SceneWindow implements AutoCloseable {
  private static final long STEP_NANOS = (long) (Scene.DELTA * 1e9);

  private final JFrame frame;
  private final JLabel picture = new JLabel();
  private final Queue<Point> clicks = new ConcurrentLinkedQueue<>();
  private volatile boolean closing;

  private SceneWindow(String title) {
    picture.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            clicks.add(event.getPoint());
          }
        });
    frame = new JFrame(title);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            closing = true;
          }

          @Override
          public void windowClosed(WindowEvent event) {
            closing = true;
          }
        });
    frame.setResizable(false);
    frame.add(picture);
  }

  /** Makes a window that is not yet shown, or throws if there is nowhere to show it. */
  static SceneWindow create(String title) {
    try {
      GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
    } catch (HeadlessException | AWTError | UnsatisfiedLinkError e) {
      throw new IllegalStateException(
          "There is no display to open a window on. Leave out --window to write a PNG.", e);
    }
    return CompletableFuture.supplyAsync(() -> new SceneWindow(title), EventQueue::invokeLater)
        .join();
  }

  /** Steps in real time, or as fast as it can if that is slower, until the user closes it. */
  void play(Scene scene) {
    while (!closing) {
      long start = System.nanoTime();
      scene.step();
      Canvas canvas = scene.draw();
      CompletableFuture.runAsync(() -> show(canvas.image()), EventQueue::invokeLater).join();
      for (Point click = clicks.poll(); click != null; click = clicks.poll()) {
        scene.click(canvas.toWorld(click.x), canvas.toWorld(click.y));
      }
      LockSupport.parkNanos(start + STEP_NANOS - System.nanoTime());
    }
  }

  @Override
  public void close() {
    EventQueue.invokeLater(frame::dispose);
  }

  private void show(BufferedImage image) {
    boolean isFirst = picture.getIcon() == null;
    picture.setIcon(new ImageIcon(image));
    if (isFirst) {
      frame.pack();
      frame.setLocationRelativeTo(null);
      frame.setVisible(true);
    }
    Toolkit.getDefaultToolkit().sync();
  }
}

package dev.phalanx.battle.view;

import dev.phalanx.battle.Battle;
import dev.phalanx.battle.data.Battlefield;
import dev.phalanx.battle.data.Bounds;
import dev.phalanx.battle.data.Order;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Shows the battle live. The ticking thread paints and owns all state; Swing's thread only shows
 * the last image and queues what the user does.
 */
public final class BattleWindow implements AutoCloseable {
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;
  private static final int KEY_PAN = 80;
  private static final float ZOOM_STEP = 1.25f;

  private final Queue<Runnable> input = new ConcurrentLinkedQueue<>();
  private final AtomicReference<BufferedImage> shown = new AtomicReference<>(blank(WIDTH, HEIGHT));
  private final Renderer renderer;
  private final Bounds field;
  private final JFrame frame = new JFrame("Phalanx");
  private BufferedImage spare = blank(WIDTH, HEIGHT);
  private Camera camera;
  private Order order = Order.NONE;
  // The order that is being dragged out.
  private @Nullable Order draft;
  private boolean isPaused;
  private boolean isClosed;

  /** Opens the window. */
  public BattleWindow(Battle battle, Scene scene) {
    renderer = new Renderer(battle, scene);
    field = battle.world().subsystem(Battlefield.class).bounds();
    camera = Camera.showing(field, WIDTH, HEIGHT);
    SwingUtilities.invokeLater(this::open);
  }

  /** Returns the user's latest order. */
  public Order order() {
    return order;
  }

  /** Returns whether the user has paused the battle. */
  public boolean isPaused() {
    return isPaused;
  }

  /** Returns whether the user has asked to leave. */
  public boolean isClosed() {
    return isClosed;
  }

  /** Acts on the user's input and shows a new frame. */
  public void show(String status) {
    for (Runnable action = input.poll(); action != null; action = input.poll()) {
      action.run();
    }
    if (spare.getWidth() != camera.width() || spare.getHeight() != camera.height()) {
      spare = blank(camera.width(), camera.height());
    }
    renderer.paint(spare, camera);
    if (draft != null) {
      Markers.paint(spare, camera, draft, Color.WHITE);
    }
    synchronized (shown) {
      spare = shown.getAndSet(spare);
    }
    String title = "Phalanx: " + status + " (right-drag to give an order)";
    SwingUtilities.invokeLater(
        () -> {
          frame.setTitle(title);
          frame.repaint();
        });
  }

  @Override
  public void close() {
    SwingUtilities.invokeLater(frame::dispose);
  }

  private void open() {
    JPanel canvas =
        new JPanel() {
          @Override
          protected void paintComponent(Graphics graphics) {
            int width = Math.max(1, getWidth());
            int height = Math.max(1, getHeight());
            input.add(() -> camera = camera.resized(width, height));
            synchronized (shown) {
              graphics.drawImage(shown.get(), 0, 0, null);
            }
          }
        };
    Mouse mouse = new Mouse();
    canvas.setPreferredSize(new Dimension(WIDTH, HEIGHT));
    canvas.addMouseListener(mouse);
    canvas.addMouseMotionListener(mouse);
    canvas.addMouseWheelListener(mouse);
    frame.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent event) {
            input.add(() -> press(event.getKeyCode()));
          }
        });
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            input.add(() -> isClosed = true);
          }
        });
    frame.add(canvas);
    frame.pack();
    frame.setVisible(true);
  }

  private void press(int key) {
    int width = camera.width();
    int height = camera.height();
    switch (key) {
      case KeyEvent.VK_SPACE -> isPaused = !isPaused;
      case KeyEvent.VK_ESCAPE -> isClosed = true;
      case KeyEvent.VK_LEFT -> camera = camera.dragged(KEY_PAN, 0);
      case KeyEvent.VK_RIGHT -> camera = camera.dragged(-KEY_PAN, 0);
      case KeyEvent.VK_UP -> camera = camera.dragged(0, KEY_PAN);
      case KeyEvent.VK_DOWN -> camera = camera.dragged(0, -KEY_PAN);
      case KeyEvent.VK_EQUALS, KeyEvent.VK_PLUS ->
          camera = camera.zoomed(ZOOM_STEP, width / 2, height / 2);
      case KeyEvent.VK_MINUS -> camera = camera.zoomed(1 / ZOOM_STEP, width / 2, height / 2);
      case KeyEvent.VK_HOME -> camera = Camera.showing(field, width, height);
      default -> {}
    }
  }

  /** Starts an order at a pixel, or draws the one that is started out to there. */
  private Order draftTo(int pixelX, int pixelY) {
    float x = camera.fieldX(pixelX);
    float y = camera.fieldY(pixelY);
    return draft == null
        ? new Order(order.number() + 1, x, y, x, y)
        : new Order(draft.number(), draft.fromX(), draft.fromY(), x, y);
  }

  private static BufferedImage blank(int width, int height) {
    return new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
  }

  private final class Mouse extends MouseAdapter {
    private int lastX;
    private int lastY;

    @Override
    public void mousePressed(MouseEvent event) {
      lastX = event.getX();
      lastY = event.getY();
      if (SwingUtilities.isRightMouseButton(event)) {
        input.add(() -> draft = draftTo(event.getX(), event.getY()));
      }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      if (event.getButton() == MouseEvent.BUTTON3) {
        input.add(
            () -> {
              order = draftTo(event.getX(), event.getY());
              draft = null;
            });
      }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      int dx = event.getX() - lastX;
      int dy = event.getY() - lastY;
      mousePressed(event);
      if (!SwingUtilities.isRightMouseButton(event)) {
        input.add(() -> camera = camera.dragged(dx, dy));
      }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
      float factor = (float) Math.pow(ZOOM_STEP, -event.getPreciseWheelRotation());
      input.add(() -> camera = camera.zoomed(factor, event.getX(), event.getY()));
    }
  }
}

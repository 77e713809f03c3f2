package dev.phalanx.battle.view;

import dev.phalanx.battle.data.Bounds;

/**
 * What part of the field a picture shows.
 *
 * @param x the place at its centre
 * @param zoom pixels per metre
 */
record Camera(float x, float y, float zoom, int width, int height) {
  private static final float MIN_ZOOM = 0.05f;
  private static final float MAX_ZOOM = 48;

  /** Things in the air are drawn this far up the picture per metre of height. */
  static final float LIFT = 0.5f;

  Camera {
    zoom = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, zoom));
  }

  static Camera showing(Bounds bounds, int width, int height) {
    float zoom = Math.min(width / bounds.width(), height / bounds.height());
    return new Camera(bounds.centreX(), bounds.centreY(), zoom, width, height);
  }

  int pixelX(float fieldX) {
    return Math.round((fieldX - x) * zoom + width / 2f);
  }

  int pixelY(float fieldY) {
    return Math.round((fieldY - y) * zoom + height / 2f);
  }

  float fieldX(int pixelX) {
    return x + (pixelX - width / 2f) / zoom;
  }

  float fieldY(int pixelY) {
    return y + (pixelY - height / 2f) / zoom;
  }

  /** Drags the field by some pixels. */
  Camera dragged(int dx, int dy) {
    return new Camera(x - dx / zoom, y - dy / zoom, zoom, width, height);
  }

  /** Zooms, keeping what is under one pixel in its place. */
  Camera zoomed(float factor, int pixelX, int pixelY) {
    Camera closer = new Camera(fieldX(pixelX), fieldY(pixelY), zoom * factor, width, height);
    return closer.dragged(pixelX - width / 2, pixelY - height / 2);
  }

  Camera resized(int newWidth, int newHeight) {
    return new Camera(x, y, zoom, newWidth, newHeight);
  }
}

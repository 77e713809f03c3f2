package dev.phalanx.host.internal.frame;

import dev.phalanx.Local;
import dev.phalanx.host.internal.ops.OpQueue;
import dev.phalanx.host.internal.state.HostPoseView;
import dev.phalanx.host.space.Pose;

/**
 * Moves a shown pose toward a true one.
 *
 * <p>Both are carried forward by the velocities, and only the error between them decays. So steady
 * motion shows no lag, and two short frames give what one long one does.
 */
public final class Easing implements Local {
  private static final float TINY_DELTA = 0.0001f;
  private static final float DELTA_FOR_TINY = 0.001f;

  /** The eased poses of backend objects, for the ticking thread. */
  public final OpQueue shows = new OpQueue();

  public final Pose shown = new Pose();

  private final Pose target = new Pose();

  public Easing() {}

  /** Leaves the new pose in {@link #shown}, which must hold the last one unless {@code isFirst}. */
  public void ease(
      HostPoseView truth,
      InheritedView host,
      FrameOutput frame,
      float frameDelta,
      boolean isFirst) {
    float delta = frameDelta < TINY_DELTA ? DELTA_FOR_TINY : frameDelta;
    target.set(truth.at());
    predict(target, host, frame.sinceStep);
    predict(shown, host, frame.simulated);
    float dx = shown.x - target.x;
    float dy = shown.y - target.y;
    float dz = shown.z - target.z;
    float snap = host.easingSnapDistance();
    if (isFirst || !(dx * dx + dy * dy + dz * dz <= snap * snap)) {
      shown.set(target);
      return;
    }
    float left = (float) Math.exp(-host.easingRate() * delta);
    shown.setLocation(target.x + dx * left, target.y + dy * left, target.z + dz * left);
    shown.setScale(
        target.scaleX + (shown.scaleX - target.scaleX) * left,
        target.scaleY + (shown.scaleY - target.scaleY) * left,
        target.scaleZ + (shown.scaleZ - target.scaleZ) * left);
    slerp(left);
  }

  @Override
  public void reset() {
    shows.clear();
  }

  private static void predict(Pose pose, InheritedView host, float seconds) {
    pose.setLocation(
        pose.x + host.motionVx() * seconds,
        pose.y + host.motionVy() * seconds,
        pose.z + host.motionVz() * seconds);
    float wx = host.motionWx();
    float wy = host.motionWy();
    float wz = host.motionWz();
    double speed = Math.sqrt(wx * wx + wy * wy + wz * wz);
    if (speed > 0) {
      float qx = pose.qx;
      float qy = pose.qy;
      float qz = pose.qz;
      float qw = pose.qw;
      float sine = (float) (Math.sin(speed * seconds / 2) / speed);
      pose.setRotation(wx * sine, wy * sine, wz * sine, (float) Math.cos(speed * seconds / 2));
      pose.turn(qx, qy, qz, qw);
    }
  }

  /** Leaves this share of the angle between the two, going the short way round. */
  private void slerp(float left) {
    double dot =
        shown.qx * target.qx + shown.qy * target.qy + shown.qz * target.qz + shown.qw * target.qw;
    double ofShown = left;
    double ofTarget = 1 - left;
    if (Math.abs(dot) < 0.9995) {
      double angle = Math.acos(Math.abs(dot));
      ofShown = Math.sin(left * angle);
      ofTarget = Math.sin((1 - left) * angle);
    }
    ofShown *= dot < 0 ? -1 : 1;
    double qx = shown.qx * ofShown + target.qx * ofTarget;
    double qy = shown.qy * ofShown + target.qy * ofTarget;
    double qz = shown.qz * ofShown + target.qz * ofTarget;
    double qw = shown.qw * ofShown + target.qw * ofTarget;
    double length = Math.max(Double.MIN_NORMAL, Math.sqrt(qx * qx + qy * qy + qz * qz + qw * qw));
    shown.setRotation(
        (float) (qx / length), (float) (qy / length), (float) (qz / length), (float) (qw / length));
  }
}

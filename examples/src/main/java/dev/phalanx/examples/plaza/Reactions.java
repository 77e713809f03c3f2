package dev.phalanx.examples.plaza;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;

/** Turns signals into moods, which wear off. The receivers cost nothing in a quiet tick. */
@Processor(before = Routing.class)
class Reactions {
  @ForEach(parallel = true)
  void calmDown(MoodRef mood, Tick tick) {
    if (mood.feeling() != Feeling.CALM) {
      mood.setSecondsLeft(mood.secondsLeft() - tick.delta());
      if (mood.secondsLeft() <= 0) {
        mood.set(Mood.CALM);
      }
    }
  }

  @OnSignal
  void flee(Siren siren, PositionView p, MoodRef mood) {
    if (siren.reaches(p.x(), p.y()) && mood.feeling() != Feeling.STUNNED) {
      mood.set(new Mood(Feeling.FLEEING, Siren.FRIGHT_SECONDS, siren.x(), siren.y()));
    }
  }

  @OnSignal
  void freeze(Stun stun, MoodRef mood) {
    mood.set(new Mood(Feeling.STUNNED, stun.seconds(), 0, 0));
  }

  /** Looking ends the stroll, so that no one is held at a stall for good. */
  @OnSignal
  void look(Pitch pitch, RouteRef route, MoodRef mood, City city) {
    if (mood.feeling() == Feeling.CALM && Route.isCurious(route.leg(), route.dice())) {
      mood.set(new Mood(Feeling.LOOKING, Pitch.LOOK_SECONDS, 0, 0));
      route.set(route.get().next(city));
    }
  }
}

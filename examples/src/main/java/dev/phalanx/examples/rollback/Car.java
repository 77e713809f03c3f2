package dev.phalanx.examples.rollback;

import dev.phalanx.annotations.Fragment;

@Fragment
record Car(int distance, int speed) {}

package dev.phalanx.examples.locals;

record Request(long traveller, int destination) {}

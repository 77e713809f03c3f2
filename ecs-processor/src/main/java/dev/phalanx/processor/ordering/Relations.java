package dev.phalanx.processor.ordering;

/** All that is known of how the processors of one sequence bear on each other. */
record Relations(NodeTable table, ExplicitOrder explicit, Affinities affinities, DataFlow data) {}

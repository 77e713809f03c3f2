package dev.phalanx.zones.cluster;

/** Marks what may go between nodes. {@code application.conf} has Pekko write it as CBOR. */
interface Wire {}

package dev.phalanx.net.session;

import java.net.SocketAddress;

/** A packet that waits to be received. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Arrival(byte[] bytes, SocketAddress from) {}

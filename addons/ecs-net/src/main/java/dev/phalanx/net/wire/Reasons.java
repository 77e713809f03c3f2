package dev.phalanx.net.wire;

import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;

/** Why a connection ended, as text for the other end and for logs. */
public final class Reasons {
  public static final int MAX_CHARS = 4096;

  private Reasons() {}

  /** Cuts a reason to its limit, and takes out what could forge a line in a log. */
  public static String printable(String reason) {
    return reason.substring(0, Math.min(reason.length(), MAX_CHARS)).replaceAll("\\p{Cc}", " ");
  }

  public static String of(IOException failure) {
    return failure instanceof ProtocolException || failure instanceof EOFException
        ? String.valueOf(failure.getMessage())
        : "The link failed: " + failure;
  }
}

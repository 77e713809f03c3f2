package dev.phalanx.gameplay.config;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** A file's text, with no byte-order mark and with plain line ends. */
record Source(String file, String text) {
  private static final Pattern JSON_NAME = Pattern.compile("(?i)\\.json[c5]?$");
  private static final Pattern YAML_NAME = Pattern.compile("(?i)\\.ya?ml$");
  private static final Pattern JSON_START = Pattern.compile("\\s*+(/|\\{\\s*+[\"/])");

  static Source read(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      return read(path.toString(), in);
    } catch (IOException e) {
      throw unreadable(path.toString(), e);
    }
  }

  static Source read(String file, InputStream in) {
    try {
      return decode(file, readToJustPastTheLimit(in));
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static Source decode(String file, byte[] bytes) throws IOException {
    if (bytes.length > Limits.BYTES) {
      throw new Location(file, 0).fault("The file is larger than the limit of 1 MiB. Split it.");
    }
    CharsetDecoder decoder = charsetOf(bytes).newDecoder();
    CharBuffer chars = CharBuffer.allocate(bytes.length);
    boolean malformed = decoder.decode(ByteBuffer.wrap(bytes), chars, true).isError();
    String text =
        ((Buffer) chars).flip().toString().replaceFirst("^\uFEFF+", "").replaceAll("\r\n?", "\n");
    Source source = new Source(file, text);
    if (malformed) {
      throw source
          .atOffset(text.length())
          .fault("This is not " + decoder.charset() + " text. Save the file as UTF-8.");
    }
    return source;
  }

  /** The ending of the name chooses the syntax. Format 1 allows any name, so else the text does. */
  Node parse() {
    boolean json =
        JSON_NAME.matcher(file).find()
            || (!YAML_NAME.matcher(file).find() && JSON_START.matcher(text).lookingAt());
    return json ? JsonSyntax.read(this) : YamlSyntax.read(this);
  }

  Location atLine(int line) {
    return new Location(file, line);
  }

  Location atOffset(int offset) {
    return atLine(1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count());
  }

  private static byte[] readToJustPastTheLimit(InputStream in) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] piece = new byte[8192];
    while (bytes.size() <= Limits.BYTES) {
      int read = in.read(piece, 0, Math.min(piece.length, Limits.BYTES + 1 - bytes.size()));
      if (read < 0) {
        break;
      }
      bytes.write(piece, 0, read);
    }
    return bytes.toByteArray();
  }

  /** JSON and YAML tell encodings apart in one way, but the YAML parser needs a byte-order mark. */
  private static Charset charsetOf(byte[] bytes) throws IOException {
    try (IOContext context =
        new IOContext(
            StreamReadConstraints.defaults(),
            StreamWriteConstraints.defaults(),
            ErrorReportConfiguration.defaults(),
            new BufferRecycler(),
            ContentReference.unknown(),
            false)) {
      return Charset.forName(
          new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
              .detectEncoding()
              .getJavaName());
    }
  }

  private static ConfigException unreadable(String file, IOException e) {
    String reason = e.getMessage();
    if (e instanceof NoSuchFileException) {
      reason = "there is no such file";
    } else if (e instanceof AccessDeniedException) {
      reason = "permission is denied";
    }
    return new ConfigException(new Location(file, 0), "It cannot be read: " + reason + ".", e);
  }
}

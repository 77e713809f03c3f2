package dev.phalanx.examples;

import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.tools.SimpleJavaFileObject;

/**
 * A page's Java blocks as one source file, with each line at its number in the page.
 *
 * <p>A block marked {@code java} holds top-level declarations. One marked {@code java statements}
 * becomes the body of a {@code main} method. Common imports are implied, unless the page has a
 * package line: then it is a whole program, and is taken as it stands.
 */
final class PageSource extends SimpleJavaFileObject {
  private static final String IMPLIED =
      "package page; import dev.phalanx.*; import dev.phalanx.annotations.*; import java.util.*;"
          + " import java.io.*; import java.nio.file.*; import org.jspecify.annotations.Nullable;";

  /** The classes that were made from blocks of statements. */
  final List<String> mainClasses = new ArrayList<>();

  private final List<String> lines = new ArrayList<>();
  private final StringBuilder imports = new StringBuilder();
  private String header = IMPLIED;

  PageSource(Page page) {
    super(URI.create("page:/" + page.path.getFileName()), Kind.SOURCE);
    for (Page.Block block : page.blocks) {
      if (block.info().equals("java statements")) {
        String name = "Line" + (block.line() + 1);
        mainClasses.add("page." + name);
        append(
            block,
            "class " + name + " { public static void main(String[] args) throws Exception {",
            "}}");
      } else if (block.info().matches("java( .*)?") && !Excerpt.isOne(block)) {
        append(block, "", "");
      }
    }
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return header + imports + String.join("\n", lines);
  }

  /** Lets a page hold any number of public classes, as if each were in a file of its own. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && !simpleName.endsWith("-info");
  }

  private void append(Page.Block block, String opening, String closing) {
    lines.addAll(Collections.nCopies(block.line() - lines.size(), ""));
    lines.add(opening);
    block.text().lines().map(this::hoist).forEach(lines::add);
    lines.add(closing);
  }

  /** Moves a package or import line to the top, and returns what is left in its place. */
  private String hoist(String line) {
    String code = line.replaceFirst("//.*", "");
    if (line.startsWith("package ")) {
      header = code;
    } else if (line.startsWith("import ")) {
      imports.append(code);
    } else {
      return line;
    }
    return "";
  }
}

package dev.phalanx.tests.schedule.library;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Group;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;

/** A schema that others include, and whose processors they cannot edit. */
@Schema
public interface Library {
  @Fragment
  record Word(String text) {}

  @Group
  interface Ornaments {}

  @Processor(before = Brackets.class)
  class Quote {
    @ForEach
    void apply(Library_WordRef word) {
      word.setText("'" + word.text() + "'");
    }
  }

  @Processor(group = Ornaments.class, before = Ask.class)
  class Brackets {
    @ForEach
    void apply(Library_WordRef word) {
      word.setText("[" + word.text() + "]");
    }
  }

  @Processor
  class Ask {
    @ForEach
    void apply(Library_WordRef word) {
      word.setText(word.text() + "?");
    }
  }
}

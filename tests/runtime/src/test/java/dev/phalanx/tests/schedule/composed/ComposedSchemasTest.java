package dev.phalanx.tests.schedule.composed;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Order;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.tests.schedule.library.Library;
import dev.phalanx.tests.schedule.library.LibrarySchema;
import dev.phalanx.tests.schedule.library.Library_WordRef;
import org.junit.jupiter.api.Test;

@Processor
class Shout {
  @ForEach
  void apply(Library_WordRef word) {
    word.setText(word.text() + "!");
  }
}

@Schema(
    include = Library.class,
    order = @Order({Library.Quote.class, Shout.class, Library.Ornaments.class}))
interface Ordered {}

@Schema(
    include = Library.class,
    exclude = {Library.Ornaments.class, Shout.class})
interface Plain {}

class ComposedSchemasTest {
  @Test
  void anIncludedSchemaStillWorksAlone() {
    assertThat(ticked(LibrarySchema.builder())).isEqualTo("['w']?");
  }

  @Test
  void orderPlacesAProcessorAmongIncludedOnes() {
    assertThat(ticked(OrderedSchema.builder())).isEqualTo("['w'!]?");
  }

  @Test
  void whatIsExcludedStillOrdersTheRest() {
    assertThat(ticked(PlainSchema.builder())).isEqualTo("'w'?");
  }

  private static String ticked(World.Builder builder) {
    try (World world = builder.build()) {
      long entity = world.spawn(new Library.Word("w"));
      world.tick(0);
      return world.get(entity, Library.Word.class).text();
    }
  }
}

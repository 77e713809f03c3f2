package dev.phalanx.tests.storage.model;

import dev.phalanx.EntityQuery;
import dev.phalanx.World;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A compiled schema with more types than fit in two words of a signature. */
public interface Catalog {
  int TYPES = 132;

  /** What a type is. Most are tags, which compile fastest. */
  enum Sort {
    NUMBERS("@Fragment record %s(int a, double b) {}", "new %s(n, -n)"),
    TEXT("@Fragment record %s(String a, long b) {}", "new %s(\"#\" + n, n)"),
    SHARED("@SharedFragment record %s(int a) {}", "new %s(n & 1)"),
    SPARSE("@Tag(sparse = true) record %s() {}", "%s.class"),
    SPARSE_TEXT("@Fragment(sparse = true) record %s(String a, long b) {}", "new %s(\"#\" + n, n)"),
    TAG("@Tag record %s() {}", "%s.class");

    private final String declaration;
    private final String part;

    Sort(String declaration, String part) {
      this.declaration = declaration;
      this.part = part;
    }

    static Sort of(int type) {
      return values()[Math.min(type % 13, 5)];
    }

    boolean hasValue() {
      return this != SPARSE && this != TAG;
    }
  }

  /** A named query, by the numbers of its types. */
  record Question(List<Integer> all, List<Integer> any, List<Integer> none) {
    boolean matches(Set<Integer> types) {
      return types.containsAll(all)
          && (any.isEmpty() || !Collections.disjoint(types, any))
          && Collections.disjoint(types, none);
    }
  }

  /** The types that the questions name: some of every sort, in every word of a signature. */
  List<Integer> POPULAR = List.of(0, 1, 2, 3, 4, 63, 64, 65, 66, 68, 69, 128, 130, 131);

  List<Question> QUESTIONS =
      List.of(
          new Question(List.of(0), List.of(), List.of()),
          new Question(List.of(), List.of(1, 64, 130), List.of(128)),
          new Question(List.of(65), List.of(), List.of(63)),
          new Question(List.of(3), List.of(), List.of(131)),
          new Question(List.of(), List.of(66, 68), List.of(3)),
          new Question(List.of(69), List.of(), List.of(4)),
          new Question(List.of(), List.of(4, 65), List.of()),
          new Question(List.of(), List.of(), List.of(2)));

  World.Builder builder();

  Class<?> type(int type);

  /** Returns a value that depends on the number, or the class of a tag. */
  Object part(int type, int n);

  List<EntityQuery> queries(World world);

  static String source() {
    StringBuilder declarations = new StringBuilder("@Schema interface Big {}\n");
    StringBuilder parts = new StringBuilder();
    for (int type = 0; type < TYPES; type++) {
      declarations.append(Sort.of(type).declaration.formatted(name(type))).append('\n');
      parts.append("case %d -> %s;\n".formatted(type, Sort.of(type).part.formatted(name(type))));
    }
    StringJoiner queries = new StringJoiner(", ");
    for (int i = 0; i < QUESTIONS.size(); i++) {
      Question question = QUESTIONS.get(i);
      declarations.append(
          "@Query(all = %s, any = %s, none = %s) interface Q%d {}\n"
              .formatted(
                  classes(question.all()), classes(question.any()), classes(question.none()), i));
      queries.add("Q" + i + "Query.of(world)");
    }
    return declarations
        + """
        public class Entry implements %s {
          private final Class<?>[] types = %s;
          public World.Builder builder() { return BigSchema.builder(); }
          public Class<?> type(int type) { return types[type]; }
          public Object part(int type, int n) { return switch (type) { %s default -> null; }; }
          public List<EntityQuery> queries(World world) { return List.of(%s); }
        }
        """
            .formatted(
                Catalog.class.getName(),
                classes(IntStream.range(0, TYPES).boxed().toList()),
                parts,
                queries);
  }

  // Padded, so that the order of names, which gives the ids, is the order of numbers.
  private static String name(int type) {
    return "T" + (1000 + type);
  }

  private static String classes(List<Integer> types) {
    return types.stream()
        .map(type -> name(type) + ".class")
        .collect(Collectors.joining(", ", "{", "}"));
  }
}

package dev.phalanx.gameplay.config;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.Trait;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.TypeInfo;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Reads entity configs from YAML or JSON. A file can name only the types, traits and lists that the
 * builder was given. Loading touches no world, and any thread may do it, unless the loader {@link
 * Builder#processors switches processors}.
 */
public final class ConfigLoader {
  private final Vocabulary vocabulary;

  private ConfigLoader(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** Returns a builder for a loader. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Reads files as one, so that a config's parent may be in any of them.
   *
   * @throws ConfigException at the first fault, or if a file cannot be read
   */
  public EntityConfigs load(Path... files) {
    if (files.length == 0) {
      throw new IllegalArgumentException("There is nothing to load. Give at least one file.");
    }
    return Reading.of(vocabulary, Arrays.stream(files).map(Source::read).collect(toList()));
  }

  /**
   * Reads a stream, such as a resource, and leaves it open.
   *
   * @param name the file's name, for messages and for its ending
   * @throws ConfigException at the first fault, or if the stream cannot be read
   */
  public EntityConfigs load(String name, InputStream in) {
    requireNonNull(in, () -> "The stream for " + name + " is null. Is the resource missing?");
    return Reading.of(vocabulary, List.of(Source.read(name, in)));
  }

  /** Returns a JSON Schema (draft 7) with which editors complete and check this loader's files. */
  public String jsonSchema() {
    return JsonSchema.of(vocabulary);
  }

  /** Says what files may name. */
  public static final class Builder {
    private final Map<String, Form<? extends Trait>> traits = new TreeMap<>();
    private final Map<String, Form<?>> lists = new TreeMap<>();
    private final Map<String, Set<Class<?>>> processors = new TreeMap<>();
    private BiConsumer<Class<?>, Boolean> switcher = (type, on) -> {};
    private List<TypeInfo> types = List.of();

    private Builder() {}

    /** Allows the fragments and tags of a world's schema. Pass {@code world.inspect()}. */
    public Builder types(Inspector inspector) {
      types = inspector.types();
      return this;
    }

    /**
     * Lets files switch a schema's processors and groups on and off, under {@code processors}. Pass
     * {@code world.inspect()} and {@code world::setEnabled}.
     *
     * @param switcher is given each switch, on the thread that loads, once the load has succeeded
     */
    public Builder processors(Inspector inspector, BiConsumer<Class<?>, Boolean> switcher) {
      this.switcher = requireNonNull(switcher, "The switcher is null. Pass world::setEnabled.");
      processors.clear();
      inspector.graphs().stream()
          .flatMap(graph -> graph.processors().stream())
          .flatMap(
              processor ->
                  Stream.concat(Stream.of(processor.javaType()), processor.groups().stream()))
          .forEach(
              type ->
                  TypeNames.endings(inspector.nameOf(type))
                      .forEach(
                          name ->
                              processors
                                  .computeIfAbsent(name, absent -> new HashSet<>())
                                  .add(type)));
      return this;
    }

    /** Allows a trait, under its form's name. */
    public Builder trait(Form<? extends Trait> form) {
      if (traits.putIfAbsent(form.name, form) != null) {
        throw taken(form);
      }
      return this;
    }

    /** Allows a top-level list of the game's own, such as its waves, whose rows have this form. */
    public Builder list(Form<?> form) {
      if (Vocabulary.FILE_KEYS.contains(form.name) || lists.putIfAbsent(form.name, form) != null) {
        throw taken(form);
      }
      return this;
    }

    /** Builds the loader. */
    public ConfigLoader build() {
      if (!processors.isEmpty() && lists.containsKey(Vocabulary.PROCESSORS)) {
        throw taken(requireNonNull(lists.get(Vocabulary.PROCESSORS)));
      }
      return new ConfigLoader(
          new Vocabulary(
              new TypeNames(types),
              new TreeMap<>(traits),
              new TreeMap<>(lists),
              new TreeMap<>(processors),
              switcher));
    }

    private static IllegalArgumentException taken(Form<?> form) {
      return new IllegalArgumentException("The name " + form + " is taken. Give the form another.");
    }
  }
}

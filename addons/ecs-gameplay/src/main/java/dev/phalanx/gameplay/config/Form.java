package dev.phalanx.gameplay.config;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** A name that files may use, with its settings and the code that turns them into a value. */
public final class Form<T> {
  final String name;
  final Map<String, Setting<?>> settings = new LinkedHashMap<>();
  private final Function<Settings, ? extends T> factory;

  private Form(String name, Function<Settings, ? extends T> factory) {
    this.name = requireNonNull(name, "name is null");
    this.factory = requireNonNull(factory, "factory is null");
  }

  /**
   * Returns a form.
   *
   * @param factory may run several times for one place in a file. What it throws is reported there
   */
  public static <T> Form<T> of(
      String name, Function<Settings, ? extends T> factory, Setting<?>... settings) {
    Form<T> form = new Form<>(name, factory);
    for (Setting<?> setting : settings) {
      if (form.settings.put(setting.name, setting) != null) {
        throw new IllegalArgumentException(
            name + " has two settings called " + setting + ". Rename one.");
      }
    }
    return form;
  }

  @Override
  public String toString() {
    return name;
  }

  /** Reads the settings that a node gives, and notes those that name a config. */
  Map<Setting<?>, Object> read(Node node, Consumer<Node> references) {
    Map<Setting<?>, Object> values = new HashMap<>();
    for (Node.Entry entry : node.asMap(name)) {
      Setting<?> setting = settings.get(entry.key());
      if (setting == null) {
        throw entry.at().fault(Names.unknown(name + " setting", entry.key(), settings.keySet()));
      }
      values.put(setting, setting.type.read(entry.value(), name + "." + setting));
      if (setting.namesConfig) {
        references.accept(entry.value());
      }
    }
    return values;
  }

  T create(Map<Setting<?>, Object> given, Location at) {
    Map<Setting<?>, Object> values = new HashMap<>(given);
    for (Setting<?> setting : settings.values()) {
      if (values.computeIfAbsent(setting, absent -> absent.fallback) == null) {
        throw at.fault(name + " lacks the setting " + Names.quote(setting.name) + ". Add it.");
      }
    }
    return at.attempt(
        name,
        () -> requireNonNull(factory.apply(new Settings(values, at)), "its factory gave null"));
  }
}

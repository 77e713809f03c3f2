package dev.phalanx.gameplay.config;

import dev.phalanx.Template;
import java.util.List;
import java.util.Map;

/** What some files held: a template for each config that is not abstract, and the game's lists. */
public final class EntityConfigs {
  private final Map<String, Template> templates;
  private final Map<String, Location> locations;
  private final Map<Form<?>, List<Object>> rows;
  private final Map<Form<?>, Location> listLocations;

  EntityConfigs(
      Map<String, Template> templates,
      Map<String, Location> locations,
      Map<Form<?>, List<Object>> rows,
      Map<Form<?>, Location> listLocations) {
    this.templates = templates;
    this.locations = locations;
    this.rows = rows;
    this.listLocations = listLocations;
  }

  /** Returns the names of the templates, in the order of the files. */
  public List<String> names() {
    return List.copyOf(templates.keySet());
  }

  /** Returns a config's template, or throws with the nearest name. */
  public Template template(String name) {
    return named(templates, name);
  }

  /** Returns the rows of a list, in the order of the files. */
  @SuppressWarnings("unchecked") // Each row came from that form's factory.
  public <T> List<T> list(Form<T> form) {
    return (List<T>) List.copyOf(registered(rows, form));
  }

  /** Returns where a config is, for faults that the game finds in it. */
  public Location location(String name) {
    return named(locations, name);
  }

  /** Returns where a list starts, or the first file if none has it. */
  public Location location(Form<?> list) {
    return registered(listLocations, list);
  }

  private <V> V named(Map<String, V> values, String name) {
    V value = values.get(name);
    if (value == null) {
      throw new IllegalArgumentException(Names.unknown("template", name, templates.keySet()));
    }
    return value;
  }

  private static <V> V registered(Map<Form<?>, V> values, Form<?> form) {
    V value = values.get(form);
    if (value == null) {
      throw new IllegalArgumentException(
          "The loader has no list " + form + ". Give the form to its builder's list(..).");
    }
    return value;
  }
}

package dev.phalanx.debugger.api;

import dev.phalanx.World;
import dev.phalanx.debugger.gate.StepGate;
import dev.phalanx.debugger.http.Endpoints;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.debugger.http.Parameters;
import dev.phalanx.debugger.http.Refusal;
import dev.phalanx.inspect.Inspector;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** Names the endpoints, and passes those that need the world through the gate. */
public final class Api implements Endpoints {
  private final World world;
  private final StepGate gate;
  private final boolean editable;
  private final Names names;
  private final Schedule schedule;
  private final EntityDetails details;
  private final Map<String, Function<Parameters, Json>> views;

  public Api(World world, StepGate gate, boolean editable) {
    this.world = world;
    this.gate = gate;
    this.editable = editable;
    Inspector inspector = world.inspect();
    names = new Names(inspector);
    schedule = new Schedule(inspector, names);
    details = new EntityDetails(world, names, schedule);
    Costs costs = new Costs(inspector, names);
    EntitySearch search = new EntitySearch(world, names);
    views =
        Map.of(
            "archetypes", new Archetypes(inspector, names)::page,
            "processors", parameters -> costs.all().put("matched", schedule.counts()),
            "graph", parameters -> costs.withTimeline(),
            "entities", search::page,
            "map", new EntityMap(world, names, search)::points);
  }

  @Override
  public Json read(String name, Parameters parameters) {
    if (name.equals("schema")) {
      return new Json()
          .put("name", world.inspect().schemaName())
          .put("editable", editable)
          .put("types", names.describeTypes())
          .put("graphs", schedule.describe());
    }
    Function<Parameters, Json> view = views.get(name);
    if (view == null) {
      throw new Refusal(404, "There is no view \"" + name + "\".");
    }
    return ask(
        () ->
            view.apply(parameters)
                .put("status", status())
                .put("entity", parameters.text("id").isEmpty() ? null : details.of(parameters)));
  }

  @Override
  public Json act(String name, Parameters parameters) {
    switch (name) {
      case "pause" -> gate.setPaused(true);
      case "resume" -> gate.setPaused(false);
      case "step" -> gate.step();
      case "edit" -> {
        if (!editable) {
          throw new Refusal(
              403, "Editing is off. Start with Debugger.builder(world).editable(true).");
        }
        return ask(() -> Edits.apply(world, names, parameters));
      }
      default -> throw new Refusal(404, "There is no action \"" + name + "\".");
    }
    return new Json().put("paused", gate.isPaused());
  }

  private Json status() {
    return new Json()
        .put("step", Long.toString(world.clock().index()))
        .put("time", world.clock().time())
        .put("entities", world.count())
        .put("paused", gate.isPaused());
  }

  private Json ask(Callable<Json> question) {
    try {
      return gate.ask(question);
    } catch (TimeoutException e) {
      throw new Refusal(
          503,
          "The world is not ticking. It is read and edited only at the start of tick or advance, or when the game calls debugger.serve().");
    } catch (ExecutionException e) {
      throw e.getCause() instanceof Refusal refusal
          ? refusal
          : new Refusal(500, String.valueOf(e.getCause()));
    } catch (CancellationException | InterruptedException e) {
      throw new Refusal(410, "The debugger has closed.");
    }
  }
}

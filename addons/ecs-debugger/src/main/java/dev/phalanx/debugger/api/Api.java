package dev.phalanx.debugger.api;

import dev.phalanx.World;
import dev.phalanx.debugger.gate.StepGate;
import dev.phalanx.debugger.gate.Stride;
import dev.phalanx.debugger.http.Endpoints;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.debugger.http.Parameters;
import dev.phalanx.debugger.http.Refusal;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.StepTracer;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Names the endpoints, and passes those that need the world through the gate. */
public final class Api implements Endpoints {
  private final World world;
  private final StepGate gate;
  private final boolean editable;
  // Tells this debugger from an earlier one on the same port, whose page may still be open.
  private final String run = UUID.randomUUID().toString();
  private final Names names;
  private final Schedule schedule;
  private final Stepper stepper;
  private final Rewind rewind;
  private final Edits edits;
  private final Map<String, BiFunction<Scene, Parameters, Json>> views;
  private volatile Json lastSeen = new Json();

  /** With a budget above zero, it keeps the past from the next step on. */
  public Api(World world, boolean editable, boolean paused, long rewindBytes) {
    this.world = world;
    this.editable = editable;
    Inspector inspector = world.inspect();
    gate = new StepGate(inspector, paused);
    names = new Names(inspector);
    schedule = new Schedule(inspector, names);
    Scene present = Scene.present(world, names);
    stepper = new Stepper(gate, present);
    rewind = new Rewind(present, rewindBytes);
    edits = new Edits(present);
    Costs costs = new Costs(world, names);
    views =
        Map.of(
            "archetypes", Archetypes::page,
            "types", (scene, parameters) -> Types.counts(scene),
            "indexes", (scene, parameters) -> Indexes.of(scene, schedule.spaces()),
            "processors", (scene, parameters) -> costs.all().put("matched", schedule.counts()),
            "rates", (scene, parameters) -> costs.all(),
            "graph", (scene, parameters) -> costs.withTimeline(),
            "entities", EntityList::page,
            "map", EntityMap::points);
  }

  public void beforeStep() {
    rewind.startIfAskedFor();
    stepper.beforeStep();
  }

  public @Nullable StepTracer tracer() {
    return stepper.isTracing() ? stepper : null;
  }

  public void answerWaiting() {
    gate.answerWaiting();
  }

  /** Any thread may call it. */
  public void close() {
    gate.close();
    rewind.close();
  }

  @Override
  public Json read(String name, Parameters parameters) {
    if (name.equals("schema")) {
      return new Json()
          .put("run", run)
          .put("name", world.inspect().schemaName())
          .put("editable", editable)
          .put("types", Types.describe(world.inspect(), names))
          .put("graphs", schedule.describe());
    }
    BiFunction<Scene, Parameters, Json> view = views.get(name);
    if (view == null) {
      throw new Refusal(404, "There is no view \"" + name + "\".");
    }
    checkRun(parameters);
    return ask(
        () -> {
          Scene scene = rewind.sceneAt(parameters.whole("at"));
          return view.apply(scene, parameters)
              .put("at", scene.isPast() ? Long.toString(scene.step()) : null)
              .put("entity", parameters.text("id").isEmpty() ? null : chosen(scene, parameters));
        });
  }

  @Override
  public Json act(String name, Parameters parameters) {
    checkRun(parameters);
    switch (name) {
      case "pause" -> gate.setPaused(true);
      case "resume" -> gate.setPaused(false);
      case "step" -> gate.allow(Stride.STEP);
      case "processor" -> gate.allow(Stride.PROCESSOR);
      case "withdraw" -> edits.withdraw(parameters.text("ticket"));
      case "record" -> askBetweenSteps(rewind::start);
      case "forget" -> askBetweenSteps(rewind::stop);
      case "edit" -> change(() -> edits.setField(parameters));
      case "switch" -> change(() -> edits.setEnabled(parameters));
      default -> throw new Refusal(404, "There is no action \"" + name + "\".");
    }
    return new Json().put("status", status());
  }

  /** What is wrong with the chosen entity's id is its panel's business, and spoils no view. */
  private Json chosen(Scene scene, Parameters parameters) {
    long entity;
    try {
      entity = Parsing.entity(scene, parameters.text("id"));
    } catch (Refusal refusal) {
      return new Json().put("id", parameters.text("id")).put("error", refusal.getMessage());
    }
    return EntityDetails.of(scene, schedule, entity, parameters.count("childPage"))
        .put("trail", scene.isPast() ? null : stepper.follow(entity))
        .put("history", rewind.historyOf(scene, entity, parameters.text("plot")));
  }

  private void checkRun(Parameters parameters) {
    if (!parameters.text("run").isEmpty() && !parameters.text("run").equals(run)) {
      throw new Refusal(409, "The game has been restarted, so this was meant for another run.");
    }
  }

  private void change(Runnable change) {
    if (!editable) {
      throw new Refusal(403, "Editing is off. Start with Debugger.builder(world).editable(true).");
    }
    askBetweenSteps(change);
  }

  private void askBetweenSteps(Runnable work) {
    ask(
        () -> {
          if (stepper.heldAfter() != null) {
            throw Refusal.badRequest("The game is in the middle of a step. Finish it with Step.");
          }
          work.run();
          return new Json();
        });
  }

  /** The pause is as it is now, and the rest as the ticking thread last saw it. */
  private Json status() {
    return lastSeen.copy().put("paused", gate.isPaused());
  }

  private Json answer(Supplier<Json> question) {
    try {
      return question.get();
    } finally {
      lastSeen =
          new Json()
              .put("step", Long.toString(world.clock().index()))
              .put("time", world.clock().time())
              .put("entities", world.count())
              .put("heldAfter", stepper.heldAfter())
              .put("threw", stepper.failure())
              .put("rewind", rewind.describe());
    }
  }

  private Json ask(Supplier<Json> question) {
    try {
      return gate.ask(() -> answer(question).put("status", status()));
    } catch (TimeoutException e) {
      throw new Refusal(
              503,
              "The world is not ticking. It is read and edited only at the start of tick or advance, or when the game calls debugger.serve().")
          .with("status", status());
    } catch (ExecutionException e) {
      throw (e.getCause() instanceof Refusal refusal
              ? refusal
              : new Refusal(500, String.valueOf(e.getCause())))
          .with("status", status());
    } catch (CancellationException | InterruptedException e) {
      throw new Refusal(410, "The debugger has closed.");
    }
  }
}

package dev.phalanx.internal.pace;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.names.SourceName;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.GroupType;
import dev.phalanx.spi.ProcessorType;
import dev.phalanx.spi.SchemaPlan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Those of all a schema's processors and groups, whether the world has them or not. */
public final class Paces {
  private final String schemaName;
  private final Map<Class<?>, Pace> byClass = new HashMap<>();
  private final List<Pace> all = new ArrayList<>();
  private boolean isReplaying;

  public Paces(SchemaPlan plan) {
    schemaName = plan.name();
    List<GroupType> groups = plan.declarations(GroupType.class);
    groups.forEach(this::add);
    groups.forEach(group -> of(group.javaType()).group = byClass.get(group.parent()));
    for (ProcessorType processor : plan.declarations(ProcessorType.class)) {
      Pace pace = add(processor);
      pace.group = byClass.get(processor.group());
      for (Pace at = pace; at != null; at = at.group) {
        at.hasPresentation |= processor.isPresentation();
        at.hasSimulation |= !processor.isPresentation();
      }
    }
  }

  public List<Pace> all() {
    return all;
  }

  /** Any thread may ask. */
  public Pace of(Class<?> processorOrGroup) {
    Pace pace = byClass.get(requireNonNull(processorOrGroup, "The processor or group is null."));
    if (pace == null) {
      throw new IllegalArgumentException(
          SourceName.binary(processorOrGroup)
              + " is not a processor or group of the schema "
              + schemaName
              + ". Check its annotation, its package, and the schema's exclude.");
    }
    return pace;
  }

  public void set(Pace pace, boolean on) {
    if (pace.isSwitchedOn != on) {
      pace.isSwitchedOn = on;
      all.forEach(each -> each.update(isReplaying));
    }
  }

  public boolean isReplaying() {
    return isReplaying;
  }

  /** Holds all presentation back during a replay. */
  public void setReplaying(boolean isReplaying) {
    this.isReplaying = isReplaying;
    all.forEach(each -> each.update(isReplaying));
  }

  private Pace add(Declaration declaration) {
    Pace pace = new Pace(declaration);
    byClass.put(declaration.javaType(), pace);
    all.add(pace);
    return pace;
  }
}

package dev.phalanx.tests.templates;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.Trait;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Tag;
import java.util.ArrayList;
import java.util.List;

@Schema
interface Game {}

@Fragment
record Speed(int top) {}

@Fragment
class Cargo {
  int tons = 3;
  List<String> goods = new ArrayList<>();
}

@Fragment(sparse = true)
record Licence(@Indexed String port, @EntityId(onGone = OnGone.REMOVE) long owner) {}

@Fragment(sparse = true)
class Repairs {
  @Indexed int dock = 1;
  int days = 2;
  List<String> jobs = new ArrayList<>();
}

@Tag
record Flying() {}

@SharedFragment
record Fleet(String name) {}

record Wheels(int top) implements Trait {
  @Override
  public void build(Parts parts) {
    parts.add(new Speed(top));
  }
}

record Sails(int top) implements Trait {
  @Override
  public void build(Parts parts) {
    parts.add(new Speed(top)).add(Cargo.class);
  }
}

record Licensed(String port) implements Trait {
  @Override
  public void build(Parts parts) {
    parts.add(new Licence(port, Entities.NONE)).require(Repairs.class);
  }
}

record Wings() implements Trait {
  @Override
  public void build(Parts parts) {
    parts.add(Flying.class).require(Speed.class);
  }

  @Override
  public void validate(Template template) {
    Speed speed = template.get(Speed.class);
    if (speed == null || speed.top() < 100) {
      throw new IllegalArgumentException("too slow to take off");
    }
  }
}

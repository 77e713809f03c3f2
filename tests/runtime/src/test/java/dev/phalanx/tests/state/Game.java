package dev.phalanx.tests.state;

import dev.phalanx.Codec;
import dev.phalanx.Lifecycle;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Each way in which a processor or subsystem can account for its fields. */
@Schema
interface Game {}

/** Its constructor changes what it is given, so running it twice shows. */
record Toll(int coins, String gate) {
  Toll {
    coins++;
  }
}

record Charter(Toll toll, @Nullable UUID seal) {}

record Rates(int low, Season high) {}

enum Season {
  SPRING,
  WINTER
}

@Subsystem
class Bank {
  final String name = "bank";
  final Rates rates = new Rates(1, Season.WINTER);
  long gold;
  @Nullable Season season;
  @Nullable String note;
  @Nullable Toll toll;
  @Nullable Charter charter;
  @Nullable UUID owner;
  @Transient int cache;
}

@Processor
class Mint {
  int round;

  @Execute
  void strike(@Write Bank bank) {
    bank.gold += ++round;
  }
}

/** Saves no byte while it is empty. */
class Ids implements Lifecycle {
  private final List<Integer> ids = new ArrayList<>();

  List<Integer> ids() {
    return ids;
  }

  @Override
  public void save(DataOutput out) throws IOException {
    for (int id : ids) {
      out.writeInt(id);
    }
  }

  @Override
  public void load(DataInput in) throws IOException {
    ids.clear();
    try {
      while (true) {
        ids.add(in.readInt());
      }
    } catch (EOFException end) {
      // The ids have no count.
    }
  }
}

/** Has a field that its inherited {@code save} knows nothing of. */
@Subsystem
class Bans extends Ids {
  int appeals;
}

@Subsystem(presentation = true)
class Screen {
  final List<String> lines = new ArrayList<>();
}

@Subsystem
interface Dice {
  int roll();
}

class Uuids implements Codec<UUID> {
  @Override
  public void write(UUID id, DataOutput out) throws IOException {
    out.writeUTF(id.toString());
  }

  @Override
  public UUID read(DataInput in) throws IOException {
    return UUID.fromString(in.readUTF());
  }
}

package dev.phalanx.tests.throwing;

import dev.phalanx.Commands;
import dev.phalanx.Reservations;
import dev.phalanx.Signals;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Tag;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Buyers pay by a write, and get their goods by a command and their receipts by signals. */
@Schema
interface Shop {
  @Fragment
  record Purse(int number, int gold) {}

  @Fragment
  record Receipts(int early, int late) {}

  @Fragment
  record Pet(@EntityId long entity) {}

  @Fragment
  class Brittle {
    int value = Traps.pass("initialiser");
  }

  @Tag
  interface Sword {}

  @Tag
  interface Loot {}

  @Tag
  interface Guest {}

  @Tag
  interface Greeted {}

  @Signal
  record Receipt(int count) {}

  @Query
  interface Buyers {
    Shop_PurseView purse();
  }

  /** Each trap that a test has set throws once. */
  final class Traps {
    static final Set<String> SET = ConcurrentHashMap.newKeySet();

    private Traps() {}

    static int pass(String place) {
      if (SET.remove(place)) {
        throw new ArithmeticException(place);
      }
      return 0;
    }
  }

  @Processor
  class Buy {
    @ForEach(none = Sword.class, parallel = true)
    void buy(@EntityId long entity, Shop_PurseRef purse, Commands commands, Signals<Receipt> post) {
      purse.setGold(purse.gold() - 10);
      commands.add(entity, Sword.class);
      post.send(entity, new Receipt(1));
      post.sendAfter(entity, new Receipt(100), 1);
      Traps.pass("buy " + purse.number());
    }
  }

  @Processor(after = Buy.class)
  class EarlyFiling {
    @OnSignal
    void file(Receipt receipt, Shop_PurseView purse, Shop_ReceiptsRef receipts) {
      receipts.setEarly(receipts.early() + receipt.count());
      Traps.pass("file " + purse.number());
    }
  }

  @Processor(after = EarlyFiling.class)
  class Adopt {
    @ForEach
    void adopt(Shop_PetRef pet, Reservations reservations, Commands commands) {
      if (pet.entity() == 0) {
        pet.setEntity(reservations.reserve());
        commands.build(pet.entity(), Loot.class);
      }
    }

    @Execute
    void between() {
      Traps.pass("between");
    }
  }

  @Processor(after = Adopt.class)
  class LateFiling {
    @OnSignal
    void file(Receipt receipt, Shop_ReceiptsRef receipts) {
      receipts.setLate(receipts.late() + receipt.count());
    }
  }

  @Processor
  class Door {
    @OnAdd(Guest.class)
    void check(Shop_PurseView purse) {
      Traps.pass("enter " + purse.number());
    }

    @OnAdd(Guest.class)
    void greet(@EntityId long entity, Shop_PurseView purse, Commands commands) {
      commands.add(entity, Greeted.class);
      Traps.pass("greet " + purse.number());
    }

    @OnRemove(Guest.class)
    void leave(Shop_PurseView purse, Commands commands) {
      commands.spawn(Loot.class);
      Traps.pass("leave " + purse.number());
    }
  }
}

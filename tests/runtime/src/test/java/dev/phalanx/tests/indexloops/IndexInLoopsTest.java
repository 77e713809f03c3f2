package dev.phalanx.tests.indexloops;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@Schema
interface Game {}

@Fragment
record Seat(@Indexed int table) {}

@Fragment(sparse = true)
record Ticket(@Indexed int number) {}

/** Its second field cannot be read while the first is negative. */
@Fragment
record Bill(@Indexed int table, int tip) {
  @Override
  public int tip() {
    if (table < 0) {
      throw new IllegalStateException();
    }
    return tip;
  }
}

@Query
interface Guests {
  SeatRef seat();
}

/** Gives each entity the lowest place that those before it have left. */
@Processor
final class Seating {
  @ForEach
  void seat(SeatRef seat, SeatIndex seats) {
    int table = 1;
    while (seats.countWithTable(table) == 2) {
      table++;
    }
    seat.setTable(table);
  }

  @ForEach
  void issue(TicketRef ticket, TicketIndex tickets) {
    int number = 1;
    while (tickets.firstWithNumber(number) != Entities.NONE) {
      number++;
    }
    ticket.setNumber(number);
  }
}

class IndexInLoopsTest {
  private final World world = GameSchema.builder().build();
  private final SeatIndex seats = SeatIndex.of(world);
  private final long[] guests =
      world.spawnMany(Template.builder().with(Seat.class).with(Ticket.class).build(), 6);
  private final List<Long> visited = new ArrayList<>();

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  @Test
  void anIndexFollowsAWriteThatFailsHalfway() {
    long guest = world.spawn(new Bill(1, 0));
    BillIndex bills = BillIndex.of(world);
    assertThat(bills.firstWithTable(1)).isEqualTo(guest);
    assertThrows(
        IllegalStateException.class,
        () -> BillLookup.Writable.of(world).set(guest, new Bill(-1, 0)));
    assertThat(bills.firstWithTable(BillLookup.of(world).table(guest))).isEqualTo(guest);
  }

  @Test
  void aMethodSeesItsWritesToEarlierRows() {
    world.tick(1);

    assertThat(
            LongStream.of(guests)
                .mapToInt(guest -> world.get(guest, Seat.class).table())
                .sorted()
                .toArray())
        .asList()
        .containsExactly(1, 1, 2, 2, 3, 3);
    assertThat(
            LongStream.of(guests)
                .mapToInt(guest -> world.get(guest, Ticket.class).number())
                .toArray())
        .asList()
        .containsExactly(1, 2, 3, 4, 5, 6);
  }

  @Test
  void aQuerysLoopSeesEachWriteAtOnce() {
    List<Integer> counts = new ArrayList<>();

    GuestsQuery.of(world)
        .forEach(
            row -> {
              row.seat().setTable(7);
              counts.add(seats.countWithTable(7));
            });

    assertThat(counts).containsExactly(1, 2, 3, 4, 5, 6).inOrder();
  }

  @Test
  void anInitialiserSeesTheEntitiesBeforeItsOwn() {
    List<Integer> counts = new ArrayList<>();

    world.spawnMany(
        Template.builder().with(Seat.class).build(),
        3,
        (entity, index) -> {
          world.set(entity, new Seat(7));
          counts.add(seats.countWithTable(7));
        });

    assertThat(counts).containsExactly(1, 2, 3).inOrder();
  }

  @Test
  void aSpawnThatFailsLeavesNothingInTheIndex() {
    Template seated = Template.builder().with(new Seat(7)).with(new Ticket(7)).build();

    assertThrows(
        ArithmeticException.class,
        () ->
            world.spawnMany(
                seated, 3, (entity, index) -> world.set(entity, new Seat(7 / (2 - index)))));

    assertThat(seats.withTable(7)).isEmpty();
    assertThat(seats.withTable(3)).isEmpty();
    assertThat(TicketIndex.of(world).withNumber(7)).isEmpty();
  }

  @Test
  void forEachSkipsThoseDestroyedBeforeTheirTurnAndThoseBornInTheirPlace() {
    seats.forEachWithTable(
        0,
        guest -> {
          visited.add(guest);
          world.destroy(guest);
          if (guest == guests[1]) {
            world.destroy(new long[] {guests[2], guests[5]});
            world.spawnMany(Template.builder().with(Seat.class).build(), 4);
          }
        });

    assertThat(visited).containsExactly(guests[0], guests[1], guests[3], guests[4]).inOrder();
    assertThat(seats.countWithTable(0)).isEqualTo(4);
  }

  @Test
  void forEachSkipsThoseThatChangeTheirValueEitherWay() {
    world.set(guests[4], new Seat(1));

    seats.forEachWithTable(
        0,
        guest -> {
          visited.add(guest);
          world.set(guest, new Seat(2));
          world.set(guests[2], new Seat(2));
          world.set(guests[4], new Seat(0));
        });

    assertThat(visited).containsExactly(guests[0], guests[1], guests[3], guests[5]).inOrder();
    assertThat(seats.withTable(0)).asList().containsExactly(guests[4]);
  }

  @Test
  void forEachNests() {
    world.set(guests[1], new Seat(1));
    world.set(guests[4], new Seat(1));
    world.set(guests[5], new Seat(2));

    seats.forEachWithTable(
        1,
        outer -> {
          seats.forEachWithTable(2, visited::add);
          seats.forEachWithTable(1, visited::add);
        });

    assertThat(visited)
        .containsExactly(guests[5], guests[1], guests[4], guests[5], guests[1], guests[4])
        .inOrder();
  }

  @Test
  void forEachWorksAfterAnActionHasThrown() {
    assertThrows(
        IllegalStateException.class,
        () ->
            seats.forEachWithTable(
                0,
                guest -> {
                  throw new IllegalStateException();
                }));

    world.destroy(guests[0]);
    seats.forEachWithTable(0, visited::add);

    assertThat(visited)
        .containsExactly(guests[1], guests[2], guests[3], guests[4], guests[5])
        .inOrder();
  }
}

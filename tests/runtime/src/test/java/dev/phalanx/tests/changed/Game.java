package dev.phalanx.tests.changed;

import dev.phalanx.Chunk;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Tag;
import java.util.HashSet;
import java.util.Set;

@Schema
interface Game {}

@Fragment
record Price(int value) {}

@Fragment
record Stock(int value) {}

@Tag
record OnSale() {}

@Signal
record Discount() {}

@Query(all = OnSale.class)
interface Offers {
  PriceRef price();
}

@Processor(autoRegister = false)
class Watcher {
  final Set<Long> visited = new HashSet<>();
  boolean fails;

  @ForEach(changed = Price.class)
  void visit(@EntityId long entity, PriceRef price) {
    if (fails) {
      throw new IllegalStateException();
    }
    visited.add(entity);
    price.setValue(price.value());
  }
}

@Processor(autoRegister = false)
class ChunkWatcher {
  int chunks;

  @ForEachChunk(changed = Price.class)
  void visit(Chunk chunk) {
    chunks++;
  }
}

@Processor(autoRegister = false)
class RowWriter {
  @ForEach(all = OnSale.class, parallel = true)
  void write(PriceRef price) {
    price.setValue(1);
  }
}

@Processor(autoRegister = false)
class ColumnWriter {
  @ForEachChunk(all = OnSale.class)
  void write(PriceColumns.Writable prices) {
    prices.valueArray()[0] = 1;
  }
}

@Processor(autoRegister = false)
class SignalWriter {
  @OnSignal
  void write(Discount discount, PriceRef price) {
    price.setValue(1);
  }
}

@Processor(autoRegister = false)
class Reader {
  @ForEach
  void read(@EntityId long entity, PriceView price, PriceLookup prices, StockRef stock) {
    stock.setValue(price.value() + prices.value(entity));
  }
}

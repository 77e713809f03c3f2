package dev.phalanx.benchmarks.peers;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.ComponentsHolder;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.EntityCreateContext;
import com.github.quillraven.fleks.World;
import kotlin.Unit;

/**
 * Fleks's {@code entity[Type]}, {@code +=} and {@code -=}. They are reified, so Java cannot call
 * them. These make the calls that Kotlin inlines for them, less the search for the holder.
 */
final class FleksStore<T extends Component<T>> {
  private final World world;
  private final ComponentsHolder<T> holder;
  private final int id;

  @SuppressWarnings("unchecked") // A type's holder holds that type.
  FleksStore(World world, ComponentType<T> type) {
    this.world = world;
    holder = (ComponentsHolder<T>) world.getComponentService().wildcardHolder(type);
    id = type.getId();
  }

  ComponentsHolder<T> holder() {
    return holder;
  }

  void add(EntityCreateContext context, Entity entity, T component) {
    context.getCompMasks().get(entity.getId()).set(id);
    holder.set(entity, component);
  }

  T get(Entity entity) {
    return holder.get(entity);
  }

  void giveTo(Entity entity, T component) {
    world.configure(
        entity,
        (context, same) -> {
          add(context, same, component);
          return Unit.INSTANCE;
        });
  }

  void takeFrom(Entity entity) {
    world.configure(
        entity,
        (context, same) -> {
          context.getCompMasks().get(same.getId()).clear(id);
          holder.minusAssign(same);
          return Unit.INSTANCE;
        });
  }
}

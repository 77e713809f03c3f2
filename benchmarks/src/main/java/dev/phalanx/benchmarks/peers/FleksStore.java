package dev.phalanx.benchmarks.peers;

import com.github.quillraven.fleks.Component;
import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.ComponentsHolder;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.EntityCreateContext;
import com.github.quillraven.fleks.World;

/**
 * Fleks's {@code entity[Type]}, {@code +=} and {@code -=}. They are reified, so Java cannot call
 * them. These make the calls that Kotlin inlines for them, less the search for the holder.
 */
final class FleksStore<T extends Component<T>> {
  private final ComponentsHolder<T> holder;
  private final int id;

  @SuppressWarnings("unchecked") // A type's holder holds that type.
  FleksStore(World world, ComponentType<T> type) {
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

  void remove(EntityCreateContext context, Entity entity) {
    context.getCompMasks().get(entity.getId()).clear(id);
    holder.minusAssign(entity);
  }
}
